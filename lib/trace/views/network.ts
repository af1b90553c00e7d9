import { HOST, type ProcessId } from '@/lib/trace/events';
import type { Connection } from '@/lib/trace/http/connection';
import type { HttpMessage } from '@/lib/trace/http/exchange';
import { countWhile } from '@/lib/trace/search';
import type { Trace } from '@/lib/trace/trace';
import { speaksHttp } from './cast';
import { processAt, type ProcessView } from './connection';
import type { Focus } from './focus';
import { bodyKind, headline } from './part-text';

export interface ConnectionView {
  number: number;
  client: ProcessId;
  /** `idle`: open, with every request answered in full. */
  status: 'open' | 'idle' | 'closed' | 'reset' | 'dropped';
  /** Its latest exchange: "POST /mcp" and "200 SSE". */
  request?: string;
  response?: string;
  isFocused: boolean;
}

/** One server, a few of its connections and their clients, as they stood at one event. */
export interface NetworkView {
  clients: ProcessView[];
  server?: ProcessView;
  port?: number;
  connections: ConnectionView[];
  connectionCount: number;
}

/** Views are worked out on every frame, so they look at only this many of the latest connections. */
const REACH = 200;

const startOf = (message: HttpMessage | undefined) => message?.parts[0]?.at ?? Infinity;

function exchangeAt({ exchanges }: Connection, cursor: number) {
  return exchanges[
    countWhile(exchanges, (each) => startOf(each.request ?? each.response) <= cursor) - 1
  ];
}

function statusAt(trace: Trace, connection: Connection, cursor: number): ConnectionView['status'] {
  const isPast = (at = Infinity) => at <= cursor;
  const { request, response, client, server } = connection;
  if (isPast(connection.droppedAt)) return 'dropped';
  if (isPast(connection.resetAt)) return 'reset';
  const exits = [client, server].map((id) => trace.processes.get(id)?.exit?.at);
  const ends = [request, response].flatMap(({ endedAt, eofAt }) => [endedAt, eofAt]);
  if ([...exits, ...ends, trace.stop?.at].some((at) => isPast(at))) return 'closed';
  const exchange = exchangeAt(connection, cursor);
  return !exchange || isPast(exchange.response?.endedAt) ? 'idle' : 'open';
}

function recentConnections({ network }: Trace, cursor: number): Connection[] {
  const count = countWhile(network.connections, ({ openedAt }) => openedAt <= cursor);
  return network.connections.slice(Math.max(0, count - REACH), count);
}

/** The latest connection with a response under way or, failing that, the latest idle one. */
export function connectionToDrop(trace: Trace): Connection | undefined {
  const cursor = trace.events.length;
  const latest = (status: ConnectionView['status']) =>
    recentConnections(trace, cursor).findLast((each) => statusAt(trace, each, cursor) === status);
  return latest('open') ?? latest('idle');
}

function focusedConnection(trace: Trace, { pipe, milestone }: Focus): Connection | undefined {
  const id = milestone && 'connection' in milestone ? milestone.connection : undefined;
  return pipe?.connection ?? (id ? trace.network.connection(id) : undefined);
}

function viewOf(trace: Trace, connection: Connection, cursor: number, isFocused: boolean) {
  const { request, response } = exchangeAt(connection, cursor) ?? {};
  const answer = startOf(response) <= cursor ? response : undefined;
  return {
    number: connection.number,
    client: connection.client,
    status: statusAt(trace, connection, cursor),
    request: request && headline(request),
    response: answer && `${answer.head.status} ${bodyKind(answer) ?? ''}`.trim(),
    isFocused,
  };
}

/** Gives nothing if the run has no network, or if the focus is on a stdio server. */
export function networkAt(
  trace: Trace,
  cursor: number,
  focus: Focus,
  room: number,
): NetworkView | undefined {
  const { listens, connections, isUsed } = trace.network;
  const focused = focusedConnection(trace, focus);
  const subject = focus.pipe?.owner ?? focus.milestone?.process ?? HOST;
  if (!isUsed || !(focused || subject === HOST || speaksHttp(trace, subject))) return undefined;

  const recent = recentConnections(trace, cursor);
  const shown = focused && focused.openedAt <= cursor ? focused : undefined;
  const main =
    shown ??
    recent.findLast(
      ({ client, server }) => subject === HOST || client === subject || server === subject,
    );
  const underWay = recent.filter((each) => statusAt(trace, each, cursor) === 'open');
  // The most wanted come first, and are then put back in their order.
  const wanted = new Set([...(main ? [main] : []), ...underWay.reverse(), ...recent.reverse()]);
  const chosen = [...wanted]
    .filter(({ server }) => server === main?.server)
    .slice(0, room)
    .sort((a, b) => a.number - b.number);
  const clients = new Set(main ? chosen.map(({ client }) => client) : [HOST]);

  const listen = listens.findLast(
    ({ process, at }) => at <= cursor && process === (main?.server ?? process),
  );
  const process = (id: ProcessId | undefined) => {
    const spawn = id ? trace.processes.get(id)?.spawn : undefined;
    return spawn && spawn.at <= cursor ? processAt(trace, spawn, cursor) : undefined;
  };
  return {
    clients: [...clients].flatMap((id) => process(id) ?? []),
    server: process(main?.server ?? (listen ?? listens[0])?.process),
    port: main?.port ?? listen?.port,
    connections: chosen.map((each) => viewOf(trace, each, cursor, each === shown)),
    connectionCount: countWhile(connections, ({ openedAt }) => openedAt <= cursor),
  };
}
