'use client';

import { clsx } from 'clsx';
import { Tabs } from 'radix-ui';
import { Fragment, useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { defaultFocus } from '@/lib/trace/views/highlight';
import { ExportButton } from './export-button';
import type { InspectorStore, InspectorTab } from './inspector-store';
import { SourceLinksContext, type SourceLinks } from './output-line';
import { HostOutput, ServerStderr } from './output-panels';
import { linesBy } from './output-view';
import { PipeDiagram } from './pipe-diagram';
import type { Scene } from './scene';
import { Scrubber } from './scrubber';
import { TraceAlerts } from './trace-alerts';
import { WirePanel } from './wire-panel';

export interface InspectorProps extends SourceLinks {
  view: InspectorStore;
  hideDiagnoses?: boolean;
}

interface TabSpec {
  value: InspectorTab;
  name: string;
  /** What the panel says before any run. */
  promise: string;
  count?: number;
  isAlarming?: boolean;
  render(scene: Scene): ReactNode;
}

const compact = new Intl.NumberFormat('en', { notation: 'compact' });

function TabTrigger({ tab: { value, name, count, isAlarming } }: { tab: TabSpec }) {
  return (
    <Tabs.Trigger
      value={value}
      className="flex shrink-0 items-center gap-1 border-b-2 border-transparent px-1.5 text-[13px] whitespace-nowrap text-muted -outline-offset-2 hover:text-ink aria-selected:border-ink aria-selected:font-medium aria-selected:text-ink @lg:px-2.5 @lg:text-sm"
    >
      {name}
      {/* Generated and hidden, so that the tab's name and text stay the same. */}
      {!!count && (
        <span
          aria-hidden
          data-count={compact.format(count)}
          className={clsx(
            'min-w-4 rounded-full px-1 text-[11px] leading-4 font-medium before:content-[attr(data-count)]',
            isAlarming ? 'bg-bad text-page' : 'bg-sunken text-muted',
          )}
        />
      )}
    </Tabs.Trigger>
  );
}

/** Everything about one run: the pipe diagram, the tabs and the scrubber. It fills its parent. */
export function Inspector({ view, files, onOpenSource }: InspectorProps) {
  const state = useStore(view);
  const { trace, live } = state;
  const scene = trace && { trace, live, cursor: state.cursor ?? trace.events.length - 1 };
  const focus = state.focus ?? (trace ? defaultFocus(trace, { live }) : {});
  const links = useMemo(() => ({ files, onOpenSource }), [files, onOpenSource]);
  const showEnd = () => state.seek(Infinity);

  const tabs: TabSpec[] = [
    {
      value: 'wire',
      name: 'Wire',
      promise: 'Run the code to see every byte that passes between the host and the server.',
      render: (scene) => <WirePanel view={view} scene={scene} focus={focus} />,
    },
    {
      value: 'host-output',
      name: 'Host output',
      promise: 'What the host prints, on its own stdout and stderr, shows here.',
      count: scene && linesBy(scene.trace.hostOutput, scene.cursor),
      render: (scene) => <HostOutput scene={scene} onShowEnd={showEnd} />,
    },
    {
      value: 'server-stderr',
      name: 'Server stderr',
      promise: 'What the server logs to stderr shows here, apart from the protocol.',
      count: scene && linesBy(scene.trace.serverStderr, scene.cursor),
      render: (scene) => <ServerStderr scene={scene} onShowEnd={showEnd} />,
    },
  ];
  const current = tabs.find(({ value }) => value === state.tab)?.value ?? 'wire';

  return (
    <Tabs.Root
      value={current}
      onValueChange={(value) => state.setTab(value as InspectorTab)}
      className="@container relative flex h-full min-h-0 w-full flex-col bg-page"
    >
      <div className="shrink-0 border-b px-3 py-2">
        <PipeDiagram
          trace={trace}
          cursor={scene?.cursor}
          subject={focus.pipe?.owner ?? focus.milestone?.process}
        />
      </div>
      {trace && <TraceAlerts trace={trace} />}
      <div className="flex h-9 shrink-0 justify-between border-b px-1.5">
        <Tabs.List aria-label="Views of the run" className="flex min-w-0 overflow-x-auto">
          {tabs.map((tab) => (
            <TabTrigger key={tab.value} tab={tab} />
          ))}
        </Tabs.List>
        <ExportButton trace={trace} />
      </div>
      <SourceLinksContext value={links}>
        {tabs.map(({ value, promise, render }) => (
          <Tabs.Content
            key={value}
            value={value}
            className="flex min-h-0 flex-1 flex-col -outline-offset-2"
          >
            {value === current &&
              (scene?.trace.events.length ? (
                <Fragment key={state.showing}>{render(scene)}</Fragment>
              ) : (
                <p className="m-auto p-4 text-center text-sm text-muted">
                  {live ? 'Starting the host…' : promise}
                </p>
              ))}
          </Tabs.Content>
        ))}
      </SourceLinksContext>
      <Scrubber view={view} scene={scene} />
    </Tabs.Root>
  );
}
