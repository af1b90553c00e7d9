import { clsx } from 'clsx';
import { useEffectEvent, useLayoutEffect, type ReactNode } from 'react';
import type { Span } from '@/lib/trace/pipe';
import { spanAt, type ByteRange } from '@/lib/trace/pipe-state';
import { cellsIn } from '@/lib/trace/views/byte-cells';
import type { Focus } from '@/lib/trace/views/focus';
import { capitalize, formatRange } from '@/lib/trace/views/format';
import { pipeName } from '@/lib/trace/views/part-text';
import { ByteCell } from './byte-cell';
import { barsIn, rowTitle, type Bar, type ByteSource, type RowName } from './byte-rows';
import { useVirtualScroll } from './use-virtual-scroll';

const BYTE_WIDTH = { text: 14, hex: 21 };
const LABEL_CHARACTER_WIDTH = 6.6;
const LABEL_MARGINS = 26;
/** Room after the last byte, for the mark of EOF. */
const EOF_BYTES = 3;

const BAR_STYLES = {
  done: 'border-(--tone) bg-(--tone-soft) text-(--tone)',
  partial: 'border-dashed border-(--tone) text-(--tone)',
  ahead: 'border-dotted border-line-strong text-muted',
  current: 'border-(--tone) bg-(--tone) font-semibold text-page',
};

interface ByteStripProps {
  source: ByteSource;
  focus: Focus;
  /** The edge between two bytes to bring into view. */
  anchor: number;
  isHex: boolean;
  onPick(row: RowName, span: Span): void;
  /** Drawn above the rows, and told which bytes are in view. */
  renderHeading(visible: ByteRange): ReactNode;
}

/** The same bytes, cut three ways: as they were written, as they were read, and into lines. */
export function ByteStrip({ source, focus, anchor, isHex, onPick, renderHeading }: ByteStripProps) {
  const { pipe, cursor } = source;
  const { length } = pipe.bytes;
  const width = BYTE_WIDTH[isHex ? 'hex' : 'text'];
  const { scroller, ...strip } = useVirtualScroll('x', length + EOF_BYTES, width);
  const drawn = { start: strip.first, end: strip.end };
  const visible = {
    start: Math.floor(strip.offset / width),
    end: Math.min(length, Math.ceil((strip.offset + strip.viewport) / width)),
  };

  const opensLine = anchor === focus.line?.start;
  const isEdgeOf = (spans: readonly Span[]) => spanAt(spans, anchor - 1)?.end === anchor;
  const cutsLine = isEdgeOf(pipe.reads) && !isEdgeOf(pipe.lines);
  const reveal = useEffectEvent(() => {
    const lead = opensLine ? 2 * width : strip.viewport / 2;
    const offset = Math.max(0, anchor * width - lead);
    if (offset !== strip.offset) strip.scrollTo(offset);
  });
  useLayoutEffect(() => reveal(), [pipe, focus.line, anchor, width, strip.viewport]);

  const boxOf = ({ start, end }: ByteRange) => {
    const from = Math.max(start, drawn.start - 4);
    return { left: strip.positionOf(from), width: (Math.min(end, drawn.end + 4) - from) * width };
  };

  function renderBar(row: RowName, bar: Bar) {
    const box = boxOf(bar);
    const inView = (Math.min(bar.end, visible.end) - Math.max(bar.start, visible.start)) * width;
    const isTiny = bar.end - bar.start <= 2;
    const room = inView - (isTiny ? 4 : LABEL_MARGINS);
    const fits = (label: string) => label.length * LABEL_CHARACTER_WIDTH <= room;
    const isCurrent = bar.state === 'done' && (bar.span === focus.read || bar.span === focus.write);
    return (
      <span
        key={bar.start}
        title={`${bar.labels[0]}, ${formatRange(bar)}`}
        onClick={() => onPick(row, bar.span)}
        style={{ ...box, width: box.width - 1 }}
        className={clsx(
          'absolute inset-y-0 flex cursor-pointer items-center rounded border whitespace-nowrap',
          BAR_STYLES[isCurrent ? 'current' : bar.state],
          isTiny && 'justify-center',
        )}
      >
        <span className={clsx(!isTiny && 'sticky left-0 px-1.5')}>{bar.labels.find(fits)}</span>
      </span>
    );
  }

  const renderRow = (row: RowName) => (
    <div className="relative">{barsIn(source, row, drawn).map((bar) => renderBar(row, bar))}</div>
  );
  const rows = 'grid auto-rows-[22px] gap-1 py-1';
  const { range } = focus;

  return (
    <>
      {renderHeading(visible)}
      <div className="flex gap-2">
        <div aria-hidden className={clsx(rows, 'shrink-0 items-center text-xs text-muted')}>
          <span>{capitalize(source.writer)} wrote</span>
          <span>Bytes</span>
          <span>{capitalize(source.reader)} read</span>
          <span>{capitalize(rowTitle(pipe, 'lines'))}</span>
        </div>
        <div
          ref={scroller}
          role="img"
          aria-label={`Writes, reads and ${rowTitle(pipe, 'lines')} of ${pipeName(pipe)}. The same follows as text.`}
          tabIndex={0}
          onScroll={strip.onScroll}
          className="min-w-0 flex-1 overflow-x-scroll [scrollbar-width:thin]"
        >
          <div
            style={{ width: strip.extent }}
            className={clsx(rows, 'relative overflow-clip font-mono text-[11px]')}
          >
            {renderRow('writes')}
            <div className="relative text-[13px]">
              {range && range.start < drawn.end && range.end > drawn.start && (
                <span
                  style={boxOf(range)}
                  className="absolute inset-y-0 border-b-2 border-bad bg-bad-soft"
                />
              )}
              {cellsIn(pipe.bytes, drawn).map((cell) => (
                <ByteCell key={cell.start} {...{ pipe, cell, isHex }} style={boxOf(cell)} />
              ))}
            </div>
            {renderRow('reads')}
            {renderRow('lines')}
            {cutsLine && anchor >= drawn.start && anchor <= drawn.end && (
              <span
                style={{ left: strip.positionOf(anchor) - 1 }}
                className="pointer-events-none absolute inset-y-0 border-l border-dashed border-ink"
              />
            )}
            {pipe.eofAt !== undefined && drawn.end > length && (
              <span
                style={{ left: strip.positionOf(length) + 2 }}
                className={clsx(
                  'absolute inset-y-1 flex items-center border-l-2 pl-1 font-bold',
                  pipe.eofAt <= cursor ? 'border-ink' : 'border-dotted font-normal text-muted',
                )}
              >
                EOF
              </span>
            )}
          </div>
        </div>
      </div>
    </>
  );
}
