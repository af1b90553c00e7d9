import { ByteLog } from './byte-log';
import type { TraceEvent } from './events';

/** Many events as one string and one buffer, which cross threads far faster than many objects. */
export interface EventBatch {
  json: string;
  bytes: Uint8Array;
}

export class EventBatcher {
  #events: object[] = [];
  #bytes = new ByteLog();

  get size(): number {
    return this.#events.length;
  }

  /** Takes the event over, and changes it. */
  add(event: TraceEvent): void {
    if ('bytes' in event) {
      this.#bytes.append(event.bytes);
      (event as { bytes: unknown }).bytes = event.bytes.length;
    }
    // Whole numbers are far quicker to print and parse.
    event.time = Math.round(event.time * 1000);
    this.#events.push(event);
  }

  take(): EventBatch | undefined {
    if (this.size === 0) return undefined;
    const batch = { json: JSON.stringify(this.#events), bytes: this.#bytes.view().slice() };
    this.#events = [];
    this.#bytes = new ByteLog();
    return batch;
  }
}

/** Leaves the events as they are. There must be at least one. */
export function packEvents(events: TraceEvent[]): EventBatch {
  const batcher = new EventBatcher();
  for (const event of events) batcher.add({ ...event });
  return batcher.take() as EventBatch;
}

/** There must be at least one. */
export function joinBatches(batches: EventBatch[]): EventBatch {
  if (batches.length === 1) return batches[0]!;
  const bytes = new ByteLog();
  for (const batch of batches) bytes.append(batch.bytes);
  const json = `[${batches.map(({ json }) => json.slice(1, -1))}]`;
  return { json, bytes: bytes.view().slice() };
}

export function unpackEvents({ json, bytes }: EventBatch): TraceEvent[] {
  const events = JSON.parse(json);
  let offset = 0;
  for (const event of events) {
    event.time /= 1000;
    if (typeof event.bytes === 'number')
      event.bytes = bytes.subarray(offset, (offset += event.bytes));
  }
  return events;
}
