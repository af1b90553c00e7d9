import { useStore } from 'zustand';
import { InlineCode } from '@/components/ui/inline-code';
import { Inspector } from '@/components/wire/inspector';
import { useWorkbench } from '@/components/workbench/provider';
import { describeEvent } from '@/lib/trace/views/describe';

/** A few lines of output need less room than the wire view, so they can be larger still. */
const OUTPUT_ZOOM = 1.25;

/** A live run, magnified, under a sentence that says what has just happened. */
export function RunSlide({ title, zoom }: { title: string; zoom: number }) {
  const view = useWorkbench((state) => state.inspector);
  const status = useWorkbench((state) => state.status);
  const happening = useStore(
    view,
    ({ trace, cursor }) => trace && describeEvent(trace, cursor ?? trace.events.length - 1),
  );
  const isOutput = useStore(view, ({ tab }) => tab === 'host-output' || tab === 'server-stderr');
  return (
    <div className="flex h-full flex-col">
      <div className="shrink-0 border-b px-4 py-2">
        <div className="flex flex-wrap items-baseline justify-between gap-x-6 text-muted">
          <h2 className="text-[0.6em] font-medium">
            <InlineCode>{title}</InlineCode>
          </h2>
          <p role="status" aria-label="Run status" className="text-[max(0.875rem,0.4em)]">
            {status.text}
          </p>
        </div>
        <p
          role="status"
          aria-label="Current event"
          className="min-h-[1lh] leading-tight font-semibold tracking-tight"
        >
          {happening}
        </p>
      </div>
      <div
        style={{ zoom: isOutput && zoom > 1 ? zoom * OUTPUT_ZOOM : zoom }}
        className="min-h-0 flex-1"
      >
        <Inspector view={view} />
      </div>
    </div>
  );
}
