import { useDeferredValue } from 'react';
import { sequenceIndexOf, type Focus } from '@/lib/trace/views/focus';
import { counterpartOf } from '@/lib/trace/views/pairs';
import { EntryDetail } from './entry-detail';
import type { InspectorStore } from './inspector-store';
import type { Scene } from './scene';
import { SequenceDiagram } from './sequence-diagram';

interface WirePanelProps {
  view: InspectorStore;
  scene: Scene;
  focus: Focus;
  /** Only the bytes start afresh with each trace. Keeping the rows makes a rerun quicker to draw. */
  showing: number;
}

export function WirePanel(props: WirePanelProps) {
  const { view, scene, focus } = props;
  // The bytes cost the most to draw, so they follow the sequence and never hold up a reply.
  const detail = useDeferredValue<WirePanelProps | null>(props, null);
  return (
    <div className="grid min-h-0 flex-1 grid-rows-[minmax(5.5rem,2fr)_minmax(0,3fr)] @2xl:grid-cols-[clamp(17rem,36%,26rem)_minmax(0,1fr)] @2xl:grid-rows-1">
      <SequenceDiagram
        scene={scene}
        selected={sequenceIndexOf(scene.trace, focus)}
        paired={focus.line && counterpartOf(scene.trace, focus.line)}
        onSelect={view.getState().selectEntry}
      />
      <div
        role="group"
        aria-label="Selected entry"
        tabIndex={0}
        className="relative min-w-0 overflow-y-auto border-t px-3 py-2 -outline-offset-2 [scrollbar-width:thin] @2xl:border-t-0 @2xl:border-l"
      >
        {detail && <EntryDetail key={detail.showing} {...detail} />}
      </div>
    </div>
  );
}
