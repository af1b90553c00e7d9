import { useDeferredValue, type ReactNode } from 'react';
import type { TimelineEntry } from '@/lib/trace/trace';
import { sequenceIndexOf, type Focus } from '@/lib/trace/views/focus';
import { counterpartOf } from '@/lib/trace/views/pairs';
import type { Scene } from './scene';
import { SequenceDiagram } from './sequence-diagram';

interface WirePanelProps {
  scene: Scene;
  focus: Focus;
  onSelect(entry: TimelineEntry): void;
  /** The detail of the selected entry. */
  children: ReactNode;
}

export function WirePanel({ scene, focus, onSelect, children }: WirePanelProps) {
  // The bytes cost the most to draw, so they follow the sequence and never hold it up.
  const detail = useDeferredValue(children, null);
  return (
    <div className="grid min-h-0 flex-1 grid-rows-[minmax(5.5rem,2fr)_minmax(0,3fr)] @2xl:grid-cols-[clamp(17rem,36%,26rem)_minmax(0,1fr)] @2xl:grid-rows-1">
      <SequenceDiagram
        scene={scene}
        selected={sequenceIndexOf(scene.trace, focus)}
        paired={focus.line && counterpartOf(scene.trace, focus.line)}
        onSelect={onSelect}
      />
      <div
        role="group"
        aria-label="Selected entry"
        tabIndex={0}
        className="relative min-w-0 overflow-y-auto border-t px-3 py-2 -outline-offset-2 [scrollbar-width:thin] @2xl:border-t-0 @2xl:border-l"
      >
        {detail}
      </div>
    </div>
  );
}
