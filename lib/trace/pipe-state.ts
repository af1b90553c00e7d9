import { bytesBy, type Line, type Pipe, type Span } from './pipe';
import { countWhile } from './search';

export interface ByteRange {
  start: number;
  end: number;
}

/** The index of the span that holds the byte at `offset`, or the number of spans if none does. */
export const indexAt = (spans: readonly Span[], offset: number): number =>
  countWhile(spans, (span) => span.end <= offset);

export function spanAt<T extends Span>(spans: readonly T[], offset: number): T | undefined {
  const span = spans[indexAt(spans, offset)];
  return span && span.start <= offset ? span : undefined;
}

/** How many of the spans share a byte with the range. */
export const countAcross = (spans: readonly Span[], { start, end }: ByteRange): number =>
  Math.max(0, countWhile(spans, (span) => span.start < end) - indexAt(spans, start));

/** The event that brought a line's last byte to the reader or, failing that, into the pipe. */
export function lineSettledAt({ pipe, end, at }: Line): number {
  return (spanAt(pipe.reads, end - 1) ?? spanAt(pipe.writes, end - 1))?.at ?? at;
}

export interface PipeState {
  written: number;
  read: number;
  /** Bytes that the reader has taken since the last newline. */
  held: number;
  /** `closed`: the writer has closed its end, and the reader has not got there yet. */
  status: 'open' | 'closed' | 'eof';
}

/** A pipe as it stood once the event at `cursor` had happened. */
export function pipeStateAt(pipe: Pipe, cursor: number): PipeState {
  const read = bytesBy(pipe.reads, cursor);
  const line = spanAt(pipe.lines, read - 1);
  const isWhole = !line || (line.terminated && line.end === read);
  const isPast = (at = Infinity) => at <= cursor;
  return {
    written: Math.max(read, bytesBy(pipe.writes, cursor)),
    read,
    held: isWhole ? 0 : read - line.start,
    status: isPast(pipe.eofAt) ? 'eof' : isPast(pipe.endedAt) ? 'closed' : 'open',
  };
}
