import { Fragment, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Focus } from '@/lib/trace/views/focus';
import { defaultFocus } from '@/lib/trace/views/highlight';
import type { InspectorStore } from './inspector-store';
import type { Scene } from './scene';
import type { TabLabel } from './tab-trigger';

export interface TabSpec extends TabLabel {
  /** What the panel says before any run. */
  promise: string;
  render(scene: Scene, focus: Focus): ReactNode;
}

interface OpenPanelProps {
  view: InspectorStore;
  tab: TabSpec;
  scene: Scene | undefined;
  focus: Focus;
}

/** The open tab's content. It follows the preview itself, so that nothing else renders for one. */
export function OpenPanel({ view, tab, scene, focus }: OpenPanelProps) {
  const preview = useStore(view, (state) => state.preview);
  const showing = useStore(view, (state) => state.showing) + (preview ? 1 : 0);
  const live = true;
  const content = preview
    ? tab.render(
        { trace: preview, cursor: preview.events.length - 1, live },
        defaultFocus(preview, { live }),
      )
    : !!scene?.trace.events.length && tab.render(scene, focus);
  // Each trace gets fresh scroll positions, but the wire keeps its rows, which is quicker to draw.
  if (content)
    return <Fragment key={tab.value === 'wire' ? undefined : showing}>{content}</Fragment>;
  return (
    <p className="m-auto p-4 text-center text-sm text-muted">
      {scene?.live ? 'Starting the host…' : tab.promise}
    </p>
  );
}
