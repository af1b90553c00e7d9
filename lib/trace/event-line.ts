import { fromUint8Array, toUint8Array } from 'js-base64';
import type { TraceEvent } from './events';

/** One event as one line of JSON, with its bytes in base64. */
export function encodeEventLine(event: TraceEvent): string {
  const time = Math.round(event.time * 1000) / 1000;
  const bytes = 'bytes' in event ? fromUint8Array(event.bytes) : undefined;
  return `${JSON.stringify({ ...event, time, bytes })}\n`;
}

/** For lines that this program wrote itself. Files from users go through `readTraceFile`. */
export function decodeEventLine(line: string): TraceEvent {
  const event = JSON.parse(line);
  if (typeof event.bytes === 'string') event.bytes = toUint8Array(event.bytes);
  return event;
}
