import { clsx } from 'clsx';
import { ArrowLeft, ArrowRight } from 'lucide-react';
import type { Trace } from '@/lib/trace/trace';
import { roleOf } from '@/lib/trace/views/cast';
import type { ProcessView } from '@/lib/trace/views/connection';
import { countOf } from '@/lib/trace/views/format';
import type { ConnectionView, NetworkView } from '@/lib/trace/views/network';
import { DIAGRAM_GRID, ProcessBox } from './pipe-diagram';

/** As many as there are pipes, so that the two diagrams are the same height. */
export const CONNECTION_BANDS = 3;

function boxOfAll(clients: ProcessView[]): ProcessView {
  const running = clients.filter(({ state }) => state === 'running').length;
  const state = running > 0 ? 'running' : 'ended';
  return {
    id: '',
    name: `${clients.length} processes`,
    state,
    status: `${running} running`,
    held: 0,
  };
}

/** `client` is given when there are several. */
function ConnectionBand({ connection, client }: { connection: ConnectionView; client?: string }) {
  const { number, status, request, response, isFocused } = connection;
  const isBroken = status === 'reset' || status === 'dropped';
  return (
    <li
      className={clsx(
        'flex h-5 items-center gap-2 border-y px-2 font-mono text-[11px] whitespace-nowrap short:h-[18px]',
        isBroken ? 'border-bad' : isFocused ? 'border-ink' : 'border-line-strong',
        status === 'open' && 'bg-stdout-soft',
        status === 'idle' && 'bg-panel',
        (isBroken || status === 'closed') && 'border-dashed',
      )}
    >
      <span className={clsx(isFocused ? 'font-bold' : 'text-muted')}>
        <span className="sr-only">Connection </span>#{number}
        {client && <span className="@max-lg:sr-only"> {client}</span>}
      </span>
      <span className="flex min-w-0 flex-1 items-center gap-1 text-stdin">
        <span className="truncate font-semibold">{request}</span>
        {request && <ArrowRight size={12} aria-hidden className="shrink-0 @max-lg:hidden" />}
      </span>
      {response && (
        <span className="flex items-center gap-1 font-semibold text-stdout @max-lg:sr-only">
          <ArrowLeft size={12} aria-hidden />
          {response}
        </span>
      )}
      <span className={clsx('text-right @lg:w-12', isBroken ? 'font-bold text-bad' : 'text-muted')}>
        {status}
      </span>
    </li>
  );
}

/** A client, a server and the connections of an HTTP run. */
export function NetworkDiagram({ trace, network }: { trace: Trace; network: NetworkView }) {
  const { clients, server, port, connections, connectionCount } = network;
  const role = (process: ProcessView | undefined, side: string) =>
    process ? roleOf(process.id, trace) : side;
  const isShared = clients.length > 1;
  const more = connectionCount - connections.length;
  return (
    <div role="group" aria-label="Processes and connections" className="@container w-full">
      <div className={DIAGRAM_GRID}>
        <ProcessBox
          role={isShared ? 'clients' : role(clients[0], 'client')}
          process={isShared ? boxOfAll(clients) : clients[0]}
        />
        <ul className="-mx-px flex h-19 min-w-0 flex-col justify-center gap-1 short:h-15.5 short:gap-0.5">
          {connections.map((connection) => (
            <ConnectionBand
              key={connection.number}
              connection={connection}
              client={isShared ? roleOf(connection.client, trace) : undefined}
            />
          ))}
          {connections.length === 0 && (
            <li className="text-center text-xs text-muted">No connection</li>
          )}
        </ul>
        <ProcessBox
          role={role(server, 'server')}
          process={server}
          note={server?.state === 'running' && port ? `port ${port}` : undefined}
        />
        {more > 0 && <p className="sr-only">And {countOf(more, 'more connection')}.</p>}
      </div>
    </div>
  );
}
