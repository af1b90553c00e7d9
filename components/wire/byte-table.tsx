import { useState } from 'react';
import { countAcross, type ByteRange } from '@/lib/trace/pipe-state';
import { decodeText } from '@/lib/trace/text';
import { capitalize, formatNumber, formatRange } from '@/lib/trace/views/format';
import { barsIn, rowTitle, type Bar, type ByteSource, type RowName } from './byte-rows';

const MAX_ITEMS = 100;
const QUOTED_BYTES = 24;

function quote({ pipe }: ByteSource, { start, end }: Bar): string {
  const text = (from: number, to: number) => JSON.stringify(decodeText(pipe.bytes.view(from, to)));
  if (end - start <= 2 * QUOTED_BYTES) return text(start, end);
  return `${text(start, start + QUOTED_BYTES)} … ${text(end - QUOTED_BYTES, end)}`;
}

function RowList({ source, row, range }: { source: ByteSource; row: RowName; range: ByteRange }) {
  const spans = source.pipe[row];
  const title = rowTitle(source.pipe, row);
  const more = countAcross(spans, range) - MAX_ITEMS;
  const bars = barsIn(source, row, range, MAX_ITEMS);
  return (
    <ul aria-label={capitalize(title)} className="mt-2 text-ink">
      {bars.map((bar) => (
        <li key={bar.start}>
          {capitalize(bar.labels[0] ?? '')}, {formatRange(bar)}
          {bar.state === 'ahead' && ', still ahead'}:{' '}
          <code className="wrap-anywhere text-muted">{quote(source, bar)}</code>
        </li>
      ))}
      {bars.length === 0 && <li>No {title}.</li>}
      {more > 0 && <li>{`And ${formatNumber(more)} more ${title}.`}</li>}
    </ul>
  );
}

/** The text equivalent of the three rows. */
export function ByteTable({ source, range }: { source: ByteSource; range: ByteRange }) {
  const [isOpen, setOpen] = useState(false);
  const { eofAt, bytes } = source.pipe;
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)} className="text-xs leading-5">
      <summary className="w-fit py-0.5 text-muted">
        Writes, reads and {rowTitle(source.pipe, 'lines')} as text
      </summary>
      {isOpen && (
        <>
          {(['writes', 'reads', 'lines'] as const).map((row) => (
            <RowList key={row} {...{ source, row, range }} />
          ))}
          {eofAt !== undefined && (
            <p className="mt-2">EOF after byte {formatNumber(bytes.length)}.</p>
          )}
        </>
      )}
    </details>
  );
}
