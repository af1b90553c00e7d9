import { clsx } from 'clsx';
import { ArrowLeft, ArrowRight } from 'lucide-react';
import { STREAM_NAMES, type ProcessId, type StreamName } from '@/lib/trace/events';
import type { Trace } from '@/lib/trace/trace';
import { connectionAt, type PipeView, type ProcessView } from '@/lib/trace/views/connection';
import { formatSize } from '@/lib/trace/views/format';
import { TONES } from './scene';

const STATUS_TEXT = {
  open: 'open',
  closed: 'closed',
  eof: 'EOF',
  inherited: 'inherited',
  ignored: 'ignored',
};

export const DIAGRAM_GRID =
  'mx-auto grid max-w-4xl grid-cols-[6.5rem_1fr_6.5rem] @md:grid-cols-[9.5rem_1fr_9.5rem]';

interface ProcessBoxProps {
  role: string;
  process: ProcessView | undefined;
  note?: string;
}

export function ProcessBox({ role, process, note }: ProcessBoxProps) {
  return (
    <div
      className={clsx(
        'z-1 flex min-w-0 flex-col justify-center rounded-lg border px-1.5 text-center text-xs leading-4 text-muted *:truncate short:leading-3.5',
        !process && 'border-dashed border-line-strong bg-page',
        process?.state === 'running' && 'border-ink bg-page',
        process?.state === 'ended' && 'border-line-strong bg-panel',
        process?.state === 'failed' && 'border-bad bg-bad-soft',
      )}
    >
      <span className="text-[11px]">
        {role}
        {process?.pid !== undefined && <span className="@max-md:hidden"> · pid {process.pid}</span>}
      </span>
      {process && (
        <span className="font-mono text-[13px] font-semibold text-ink">{process.name}</span>
      )}
      <span className={clsx(process?.state === 'failed' && 'font-medium text-bad')}>
        {process?.status ?? 'not started'}
      </span>
      {note && <span>{note}</span>}
      {!!process?.held && (
        <span title="Read, and still short of a newline" className="font-medium text-ink">
          holds {formatSize(process.held)}
          <span className="sr-only"> short of a newline</span>
        </span>
      )}
    </div>
  );
}

function PipeBand({ stream, pipe }: { stream: StreamName; pipe: PipeView | undefined }) {
  const isOpen = pipe?.status === 'open';
  const isEnded = pipe?.status === 'closed' || pipe?.status === 'eof';
  const Arrow = stream === 'stdin' ? ArrowRight : ArrowLeft;
  return (
    <li
      className={clsx(
        TONES[stream],
        'flex h-5 short:h-[18px] items-center gap-1.5 border-y px-2 font-mono text-[11px] whitespace-nowrap text-(--tone)',
        pipe?.isActive ? 'border-(--tone)' : 'border-(--tone)/45',
        isOpen ? 'bg-(--tone-soft)' : 'border-dashed',
        isEnded && 'bg-(--tone-soft)/50',
      )}
    >
      <span className={clsx('flex items-center gap-1', stream !== 'stdin' && 'flex-row-reverse')}>
        <span className="font-semibold">{stream}</span>
        <Arrow size={12} aria-hidden />
      </span>
      <span className="flex min-w-0 flex-1 justify-center">
        {!!pipe?.unread && (
          <span className="rounded bg-(--tone) px-1.5 leading-4 font-semibold text-page">
            {formatSize(pipe.unread)}
            <span className="@max-lg:sr-only"> unread</span>
          </span>
        )}
      </span>
      <span className={clsx(pipe?.status === 'eof' && 'font-bold')}>
        {pipe && STATUS_TEXT[pipe.status]}
      </span>
    </li>
  );
}

function Descendants({ processes }: { processes: ProcessView[] }) {
  const shown = processes.findLast(({ state }) => state === 'running') ?? processes.at(-1);
  if (!shown) return null;
  return (
    <p className="col-span-full truncate pt-1 text-right text-xs text-muted">
      Started by the server: <span className="font-mono text-ink">{shown.name}</span> (
      {shown.status}){processes.length > 1 && ` and ${processes.length - 1} more`}
    </p>
  );
}

export interface PipeDiagramProps {
  /** Without a trace, it shows the picture before any run. */
  trace?: Trace;
  /** The last event to show. By default, the latest. */
  cursor?: number;
  /** Picks one of several servers. By default, the latest. */
  subject?: ProcessId;
}

/** Two processes and the three pipes between them. */
export function PipeDiagram({ trace, cursor, subject }: PipeDiagramProps) {
  const connection = trace && connectionAt(trace, cursor ?? trace.events.length - 1, subject);
  const { host, server, pipes = [], descendants = [], serverCount = 0 } = connection ?? {};
  const ordinal = serverCount > 1 ? ` ${server?.id.split('.')[1]} of ${serverCount}` : '';
  return (
    <div role="group" aria-label="Processes and pipes" className="@container w-full">
      <div className={DIAGRAM_GRID}>
        <ProcessBox role="host" process={host} />
        <ul className="-mx-px flex min-w-0 flex-col gap-1 py-1 short:gap-0.5 short:py-0.5">
          {STREAM_NAMES.map((stream, index) => (
            <PipeBand key={stream} stream={stream} pipe={pipes[index]} />
          ))}
        </ul>
        <ProcessBox role={`server${ordinal}`} process={server} />
        <Descendants processes={descendants} />
      </div>
    </div>
  );
}
