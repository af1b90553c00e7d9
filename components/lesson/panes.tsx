'use client';

import { BookOpen, Code, Waypoints } from 'lucide-react';
import { createContext, use, useRef, useState, type ReactNode } from 'react';
import { Group, Panel, Separator, type Layout } from 'react-resizable-panels';
import { Button } from '@/components/ui/button';

type Reveal = (part: 'code' | 'result') => void;

const RevealContext = createContext<Reveal>(() => {});

/** Scrolls a part of the workbench into view, on a screen too narrow to have it beside the text. */
export const useReveal = () => use(RevealContext);

/** The widths carry over from one lesson to the next. */
let lastLayout: Layout | undefined;

interface ReadingPlace {
  scrollY: number;
  focused: Element | null;
}

/** Text beside a workbench, or above it on a narrow screen. */
export function Panes({ workbench, children }: { workbench: ReactNode; children: ReactNode }) {
  const bench = useRef<HTMLDivElement>(null);
  const bar = useRef<HTMLElement>(null);
  const [layout] = useState(lastLayout);
  const [place, setPlace] = useState<ReadingPlace>();

  const reveal: Reveal = (part) => {
    const isStacked = Boolean(bar.current?.offsetHeight);
    if (!isStacked || !bench.current) return;
    const isReading = bench.current.getBoundingClientRect().top > innerHeight / 4;
    if (isReading) setPlace({ scrollY, focused: document.activeElement });
    bench.current.focus({ preventScroll: true });
    bench.current.scrollIntoView({ block: part === 'code' ? 'start' : 'end' });
  };

  function backToText() {
    if (place?.focused instanceof HTMLElement) place.focused.focus({ preventScroll: true });
    scrollTo({ top: place?.scrollY ?? 0 });
  }

  return (
    <RevealContext value={reveal}>
      <div className="lg:h-page print:h-auto">
        <Group
          className="panes"
          defaultLayout={layout}
          onLayoutChanged={(next) => {
            if (!bar.current?.offsetHeight) lastLayout = next;
          }}
        >
          <Panel id="text-pane" defaultSize="36%" minSize="20%" className="relative bg-panel">
            <a
              href="#workbench"
              className="absolute top-1 right-2 rounded-md bg-ink px-3 py-1 text-sm text-page not-focus:sr-only"
            >
              Skip to the workbench
            </a>
            {children}
          </Panel>
          <Separator
            aria-label="Resize the text"
            className="w-px bg-line focus-visible:z-10 data-[separator=active]:bg-link data-[separator=hover]:bg-link max-lg:hidden"
          />
          <Panel id="workbench-pane" defaultSize="64%" minSize="35%">
            <div
              id="workbench"
              ref={bench}
              tabIndex={-1}
              className="h-[calc(160svh-5rem)] min-h-240 outline-none max-lg:border-t lg:h-full lg:min-h-0 print:hidden"
            >
              {workbench}
            </div>
          </Panel>
        </Group>
        <nav
          ref={bar}
          aria-label="On this page"
          className="sticky bottom-0 z-20 grid h-12 grid-cols-3 gap-1 border-t bg-page p-1 *:-scroll-mb-12 lg:hidden print:hidden"
        >
          <Button variant="quiet" onClick={backToText}>
            <BookOpen aria-hidden size={16} /> Text
          </Button>
          <Button variant="quiet" onClick={() => reveal('code')}>
            <Code aria-hidden size={16} /> Code
          </Button>
          <Button variant="quiet" onClick={() => reveal('result')}>
            <Waypoints aria-hidden size={16} /> Result
          </Button>
        </nav>
      </div>
    </RevealContext>
  );
}
