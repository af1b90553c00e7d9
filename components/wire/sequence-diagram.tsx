import { useEffectEvent, useId, useLayoutEffect, type KeyboardEvent } from 'react';
import type { TimelineEntry } from '@/lib/trace/trace';
import { landmarksOf } from '@/lib/trace/views/landmarks';
import { sequenceRowOf } from '@/lib/trace/views/sequence-row';
import type { Scene } from './scene';
import { ROW_HEIGHT, SequenceRow } from './sequence-row';
import { useVirtualScroll } from './use-virtual-scroll';

interface SequenceDiagramProps {
  scene: Scene;
  /** An index in the sequence. */
  selected: number | undefined;
  paired: TimelineEntry | undefined;
  onSelect(entry: TimelineEntry): void;
}

export function SequenceDiagram({ scene, selected, paired, onSelect }: SequenceDiagramProps) {
  const { trace, cursor } = scene;
  const { sequence } = landmarksOf(trace);
  const id = useId();
  const { scroller, ...list } = useVirtualScroll('y', sequence.length, ROW_HEIGHT);

  const reveal = useEffectEvent(() => {
    if (selected === undefined) return;
    // A row to spare on each side shows what comes next.
    const latest = (selected - 1) * ROW_HEIGHT;
    const earliest = (selected + 2) * ROW_HEIGHT - list.viewport;
    const offset = Math.max(0, Math.min(latest, Math.max(earliest, list.offset)));
    if (offset !== list.offset) list.scrollTo(offset);
  });
  useLayoutEffect(() => reveal(), [selected, trace, list.viewport]);

  function onKeyDown(event: KeyboardEvent): void {
    const page = Math.floor(list.viewport / ROW_HEIGHT);
    const moves: Record<string, number> = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -page,
      PageDown: page,
      Home: -Infinity,
      End: Infinity,
    };
    const move = moves[event.key];
    if (move === undefined) return;
    event.preventDefault();
    const entry = sequence[Math.max(0, Math.min((selected ?? -1) + move, sequence.length - 1))];
    if (entry) onSelect(entry);
  }

  const isSelectedDrawn = selected !== undefined && selected >= list.first && selected < list.end;
  return (
    <div className="flex min-h-0 min-w-0 flex-col">
      <div aria-hidden className="flex justify-between pt-1 pr-2.5 pl-12 text-[11px] text-muted">
        <span>{trace.network.clients.size > 0 ? 'client' : 'host'}</span>
        <span>server</span>
      </div>
      <div
        ref={scroller}
        role="listbox"
        aria-label="Sequence diagram"
        aria-activedescendant={isSelectedDrawn ? `${id}-${selected}` : undefined}
        tabIndex={0}
        onScroll={list.onScroll}
        onKeyDown={onKeyDown}
        className="min-h-0 flex-1 overflow-y-auto [scrollbar-width:thin] -outline-offset-2"
      >
        <div style={{ height: list.extent }} className="relative overflow-clip">
          {sequence.slice(list.first, list.end).map((entry, drawn) => {
            const index = list.first + drawn;
            return (
              <SequenceRow
                key={index}
                id={`${id}-${index}`}
                aria-posinset={index + 1}
                aria-setsize={sequence.length}
                style={{ top: list.positionOf(index) }}
                onClick={() => onSelect(entry)}
                row={sequenceRowOf(trace, entry)}
                time={trace.events[entry.at]?.time ?? 0}
                isSelected={index === selected}
                isPaired={entry === paired}
                isAhead={entry.at > cursor}
              />
            );
          })}
        </div>
      </div>
    </div>
  );
}
