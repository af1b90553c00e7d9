'use client';

import { Tabs } from 'radix-ui';
import { useMemo } from 'react';
import { useStore } from 'zustand';
import type { InspectorStore, InspectorTab } from './inspector-store';
import { SourceLinksContext, type SourceLinks } from './output-line';
import { HostOutput, ServerStderr } from './output-panels';
import { Scrubber } from './scrubber';

export interface InspectorProps extends SourceLinks {
  view: InspectorStore;
  hideDiagnoses?: boolean;
}

export function Inspector({ view, files, onOpenSource }: InspectorProps) {
  const { trace, live, cursor, tab, setTab, seek } = useStore(view);
  const scene = trace && { trace, live, cursor: cursor ?? trace.events.length - 1 };
  const links = useMemo(() => ({ files, onOpenSource }), [files, onOpenSource]);
  const showEnd = () => seek(Infinity);
  return (
    <SourceLinksContext value={links}>
      <Tabs.Root
        value={tab === 'server-stderr' ? tab : 'host-output'}
        onValueChange={(value) => setTab(value as InspectorTab)}
        className="flex h-full min-h-0 flex-col"
      >
        <Tabs.List className="flex gap-4 border-b px-3 py-2 text-sm">
          <Tabs.Trigger value="host-output">Host output</Tabs.Trigger>
          <Tabs.Trigger value="server-stderr">Server stderr</Tabs.Trigger>
        </Tabs.List>
        <Tabs.Content value="host-output" className="flex min-h-0 flex-1 flex-col">
          {scene && <HostOutput scene={scene} onShowEnd={showEnd} />}
        </Tabs.Content>
        <Tabs.Content value="server-stderr" className="flex min-h-0 flex-1 flex-col">
          {scene && <ServerStderr scene={scene} onShowEnd={showEnd} />}
        </Tabs.Content>
        <Scrubber view={view} scene={scene} />
      </Tabs.Root>
    </SourceLinksContext>
  );
}
