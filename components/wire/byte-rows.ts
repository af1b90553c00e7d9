import type { Line, Pipe, Span } from '@/lib/trace/pipe';
import { countAcross, indexAt, pipeStateAt, type ByteRange } from '@/lib/trace/pipe-state';
import { formatNumber, formatSize } from '@/lib/trace/views/format';
import { unitName } from '@/lib/trace/views/part-text';

/** One write, read or line, as a bar over its bytes. */
export interface Bar extends ByteRange {
  span: Span;
  /** From the fullest to the shortest. The first that fits is drawn. */
  labels: string[];
  /** `partial`: a line of which the reader has only a part. `ahead`: after the cursor. */
  state: 'done' | 'partial' | 'ahead';
}

export type RowName = 'writes' | 'reads' | 'lines';

/** What the byte view needs to know of a pipe, whatever is at its two ends. */
export interface ByteSource {
  pipe: Pipe;
  cursor: number;
  writer: string;
  reader: string;
  /** Why there is no row of reads, if there is none. */
  withoutReads?: string;
}

const NOUNS = { writes: 'write', reads: 'read', lines: 'line' };

/** A connection has heads, bodies and events where a pipe has lines. */
export const rowTitle = ({ connection }: Pipe, row: RowName): string =>
  row === 'lines' && connection ? 'parts' : row;

export function barsIn(source: ByteSource, row: RowName, range: ByteRange, max = Infinity): Bar[] {
  const { pipe, cursor } = source;
  const spans: readonly Span[] = pipe[row];
  const { read, written, status } = pipeStateAt(pipe, cursor);
  const arrived = source.withoutReads ? written : read;
  const first = indexAt(spans, range.start);
  const count = Math.min(max, countAcross(spans, range));

  return spans.slice(first, first + count).map((span, index) => {
    const { start, end } = span;
    const number = formatNumber(first + index + 1);
    const isPart = row === 'lines' && !!pipe.connection;
    const name = isPart ? unitName(span as Line) : `${NOUNS[row]} ${number}`;
    const bar = {
      span,
      start,
      end,
      labels: [`${name} · ${formatSize(end - start)}`, name, isPart ? '' : number],
    };
    if (row !== 'lines') return { ...bar, state: span.at <= cursor ? 'done' : 'ahead' };
    if (arrived <= start) return { ...bar, state: 'ahead' };
    if (arrived >= end && 'terminated' in span && span.terminated) return { ...bar, state: 'done' };
    const awaited = isPart ? 'end' : 'newline';
    const plight =
      status === 'eof'
        ? `no ${awaited} before EOF`
        : `waiting for ${isPart ? 'its' : 'a'} ${awaited}`;
    return { ...bar, state: 'partial', labels: [`${name} · ${plight}`, plight, name, number] };
  });
}
