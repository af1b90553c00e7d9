import { useLayoutEffect, useRef, type ReactNode, type UIEvent } from 'react';
import type { Line } from '@/lib/trace/pipe';
import { pipeStateAt } from '@/lib/trace/pipe-state';
import { countWhile } from '@/lib/trace/search';
import { countOf } from '@/lib/trace/views/format';
import { OutputLine } from './output-line';
import { isRewound, type Scene } from './scene';
import { useVirtualScroll } from './use-virtual-scroll';

/** Up to this many lines are all in the page, so that they can be selected and searched. */
const WHOLE_LINES = 1000;
const WHOLE_BYTES = 200_000;
const LINE_BYTES = { usual: 20_000, crowded: 400 };
const ROW_HEIGHT = 20;
const SCROLLER = 'min-h-0 flex-1 overflow-auto font-mono text-[13px] leading-5 -outline-offset-2';

/** While the run is live, keeps the end in view unless the reader has scrolled away from it. */
function useTail(live: boolean, scrollToEnd: () => void) {
  const isAtEnd = useRef(live);
  useLayoutEffect(() => {
    if (isAtEnd.current) scrollToEnd();
    if (!live) isAtEnd.current = false;
  });
  return ({ currentTarget: element }: UIEvent) => {
    const remaining = element.scrollHeight - element.scrollTop - element.clientHeight;
    isAtEnd.current = live && remaining < ROW_HEIGHT;
  };
}

interface ListProps {
  count: number;
  live: boolean;
  renderLines(first: number, end: number): ReactNode;
}

function WholeList({ count, live, renderLines }: ListProps) {
  const scroller = useRef<HTMLDivElement>(null);
  const onScroll = useTail(live, () =>
    scroller.current?.scrollTo(0, scroller.current.scrollHeight),
  );
  return (
    <div ref={scroller} tabIndex={0} onScroll={onScroll} className={SCROLLER}>
      <div className="py-2 wrap-anywhere whitespace-pre-wrap">{renderLines(0, count)}</div>
    </div>
  );
}

function VirtualList({ count, live, renderLines }: ListProps) {
  const { scroller, ...list } = useVirtualScroll('y', count, ROW_HEIGHT);
  const trackTail = useTail(live, () => list.scrollTo(Infinity));
  const onScroll = (event: UIEvent) => {
    trackTail(event);
    list.onScroll();
  };
  return (
    <div ref={scroller} tabIndex={0} onScroll={onScroll} className={SCROLLER}>
      <div style={{ height: list.extent }} className="relative overflow-y-clip">
        <div style={{ top: list.positionOf(list.first) }} className="absolute whitespace-pre *:h-5">
          {renderLines(list.first, list.end)}
        </div>
      </div>
    </div>
  );
}

interface OutputViewProps {
  scene: Scene;
  lines: readonly Line[];
  tagOf(line: Line): string | undefined;
  emptyText: string;
  onShowEnd(): void;
}

export const linesBy = (lines: readonly Line[], cursor: number): number =>
  countWhile(lines, (line) => line.at <= cursor);

export function OutputView({ scene, lines, tagOf, emptyText, onShowEnd }: OutputViewProps) {
  const count = linesBy(lines, scene.cursor);
  const isWhole = lines.length <= WHOLE_LINES;
  const sizeOf = (line: Line) => Math.min(line.end - line.start, LINE_BYTES.usual);
  const isRoomy = isWhole && lines.reduce((sum, line) => sum + sizeOf(line), 0) <= WHOLE_BYTES;
  const renderLines = (first: number, end: number) =>
    lines
      .slice(first, end)
      .map((line, index) => (
        <OutputLine
          key={first + index}
          line={line}
          end={Math.min(
            line.terminated ? line.end - 1 : line.end,
            pipeStateAt(line.pipe, scene.cursor).written,
          )}
          maxBytes={isRoomy ? LINE_BYTES.usual : LINE_BYTES.crowded}
          tag={tagOf(line)}
        />
      ));
  const List = isWhole ? WholeList : VirtualList;

  return (
    <>
      {lines.length === 0 ? (
        <p className="p-4 text-sm text-muted">{emptyText}</p>
      ) : (
        <List count={count} live={scene.live && !isRewound(scene)} renderLines={renderLines} />
      )}
      {count < lines.length && (
        <p className="border-t bg-panel px-3 py-1.5 text-xs text-muted">
          The run is rewound, which hides {countOf(lines.length - count, 'later line')}.{' '}
          <button type="button" onClick={onShowEnd} className="text-link underline">
            Go to the end
          </button>
        </p>
      )}
    </>
  );
}
