import { ByteLog } from './byte-log';
import type { PipeId, ProcessId, StdioMode, StreamName } from './events';
import type { Connection } from './http/connection';
import { countWhile } from './search';

export const NEWLINE = 0x0a;

/** The bytes from `start` up to `end` of a pipe. `at` is the index of an event in the trace. */
export interface Span {
  start: number;
  end: number;
  at: number;
  process: ProcessId;
}

/**
 * The bytes up to and including a newline. `at` and `process` are those of its first byte. Only the
 * last line of a pipe can lack the newline, and that line grows in place.
 */
export interface Line extends Span {
  pipe: Pipe;
  index: number;
  terminated: boolean;
}

/** The spans that share at least one byte with the range. */
export function spansIn<T extends Span>(spans: readonly T[], start: number, end: number): T[] {
  return spans.slice(
    countWhile(spans, (span) => span.end <= start),
    countWhile(spans, (span) => span.start < end),
  );
}

/** How many bytes the spans had covered once the event at `at` had happened. */
export function bytesBy(spans: readonly Span[], at: number): number {
  return spans[countWhile(spans, (span) => span.at <= at) - 1]?.end ?? 0;
}

export interface LineObserver {
  /** Returns false when the trace can take no more lines. */
  opened(line: Line): boolean;
  dropped(lines: Line[]): void;
}

/**
 * One byte stream, cut three ways: into writes, reads and lines.
 *
 * The bytes normally come from the writes, so they show even if nobody reads them. Reads fill in
 * what no write accounts for (Node's own crash report, a program in another language), and overrule
 * the writes where they disagree, as when two processes share a full pipe.
 */
export class Pipe {
  readonly id: PipeId;
  readonly owner: ProcessId;
  readonly stream: StreamName;
  readonly mode: StdioMode;
  /** Set if this is one direction of a connection. `owner` is then the server. */
  readonly connection: Connection | undefined;
  readonly bytes = new ByteLog();
  readonly writes: Span[] = [];
  readonly reads: Span[] = [];
  readonly lines: Line[] = [];
  /** The event at which a writer closed its end. */
  endedAt: number | undefined;
  /** The event at which the reader saw EOF. */
  eofAt: number | undefined;

  protected readonly observer: LineObserver;
  #writesOverruled = false;

  constructor(
    description: Pick<Pipe, 'id' | 'owner' | 'stream' | 'mode'> & { connection?: Connection },
    observer: LineObserver,
  ) {
    this.id = description.id;
    this.owner = description.owner;
    this.stream = description.stream;
    this.mode = description.mode;
    this.connection = description.connection;
    this.observer = observer;
  }

  write(bytes: Uint8Array, at: number, process: ProcessId): void {
    if (this.#writesOverruled) return;
    const start = this.bytes.length;
    this.writes.push({ start, end: start + bytes.length, at, process });
    this.#extend(bytes, at, process);
  }

  read(bytes: Uint8Array, at: number, process: ProcessId, presumedWriter: ProcessId): void {
    const start = this.reads.at(-1)?.end ?? 0;
    this.reads.push({ start, end: start + bytes.length, at, process });

    const known = this.bytes.view(start, start + bytes.length);
    let agreed = 0;
    while (agreed < known.length && known[agreed] === bytes[agreed]) agreed += 1;
    // A connection has one writer, so there the writes always stand.
    if (this.connection) agreed = known.length;
    if (agreed < known.length) this.#overruleWritesFrom(start + agreed);
    if (agreed < bytes.length) this.#extend(bytes.subarray(agreed), at, presumedWriter);
  }

  #extend(bytes: Uint8Array, at: number, process: ProcessId): void {
    const base = this.bytes.length;
    this.bytes.append(bytes);
    this.cut(bytes, base, at, process);
  }

  /** Shares out new bytes, which start at offset `base`, among the lines. */
  protected cut(bytes: Uint8Array, base: number, at: number, process: ProcessId): void {
    for (let from = 0; from < bytes.length;) {
      const newline = bytes.indexOf(NEWLINE, from);
      const terminated = newline !== -1;
      const to = terminated ? newline + 1 : bytes.length;
      const end = base + to;
      const last = this.lines.at(-1);
      if (last && !last.terminated) {
        last.end = end;
        last.terminated = terminated;
      } else {
        const index = this.lines.length;
        const line = { pipe: this, index, start: base + from, end, terminated, at, process };
        this.lines.push(line);
        if (!this.observer.opened(line)) return;
      }
      from = to;
    }
  }

  #overruleWritesFrom(offset: number): void {
    this.#writesOverruled = true;
    this.bytes.length = offset;
    this.writes.length = countWhile(this.writes, (write) => write.end <= offset);
    const dropped = this.lines.splice(countWhile(this.lines, (line) => line.start < offset));
    const last = this.lines.at(-1);
    if (last && last.end > offset) {
      last.end = offset;
      last.terminated = false;
    }
    this.observer.dropped(dropped);
  }
}
