import { HOST } from '@/lib/trace/events';
import { sseBlockOf } from '@/lib/trace/http/content';
import { isPart } from '@/lib/trace/http/exchange';
import type { Message } from '@/lib/trace/message';
import type { Trace } from '@/lib/trace/trace';
import { channelsOf, passagesIn, readAt, sideOf, type Channel } from './channels';
import { findSigns } from './signs';

/** One thing that happened, as seen from the clients' side. `at` is its event in the trace. */
export interface Step {
  /** `held`: the server sent it, and so far only a proxy has it. */
  kind: 'sent' | 'received' | 'held' | 'process' | 'fault';
  at: number;
  text: string;
  /** What carried it. */
  via?: string;
}

function describe(message: Message): string {
  const { params, result, error } = Object('json' in message && message.json);
  if (message.kind === 'result') return result.content?.[0]?.text ?? 'result';
  if (message.kind === 'error') return `error ${error.code}`;
  if (!('method' in message)) return '';
  if (message.method === 'tools/call') return `${params.name} ${params.arguments.item}`;
  const method = message.method.replace('notifications/', '');
  return method === 'progress'
    ? `progress ${params.progress}/${params.total} ${params.progressToken}`
    : method;
}

function requestSteps({ connection, number, up }: Channel, pipeName: string): Step[] {
  if (!connection) {
    return passagesIn(up.lines).map(({ line, message }) => ({
      kind: 'sent',
      at: line.at,
      text: describe(message),
      via: `stdin${pipeName}`,
    }));
  }
  return connection.exchanges.flatMap(({ request, response }) => {
    if (!request) return [];
    const { method, target } = request.head;
    const [body] = passagesIn(request.parts);
    return {
      kind: 'sent',
      at: (body?.line ?? request.parts[0]!).at,
      text: body ? describe(body.message) : target,
      via: `${method} #${number}${response?.head.status === 202 ? ', 202' : ''}`,
    };
  });
}

function responseSteps({ connection, number, down }: Channel, pipeName: string): Step[] {
  return down.lines.flatMap((line) => {
    const at = readAt(line);
    const [passage] = passagesIn([line]);
    const isEvent = isPart(line) && line.kind === 'event';
    const text = passage ? describe(passage.message) : isEvent && sseBlockOf(line).event;
    if (at === undefined || !text) return [];
    const via = connection ? `${isEvent ? 'SSE' : 'JSON'} #${number}` : `stdout${pipeName}`;
    return { kind: 'received', at, text, via };
  });
}

function processSteps(trace: Trace): Step[] {
  const others = [...trace.processes.values()].filter(({ id }) => id !== HOST);
  return others.flatMap(({ id, spawn, exit }) => {
    const role = sideOf(trace, id);
    const peers = others.filter((other) => sideOf(trace, other.id) === role);
    const number = peers.findIndex((peer) => peer.id === id) + 1;
    const name =
      peers.length > 1 ? `${role[0]!.toUpperCase()}${role.slice(1)} ${number}` : `The ${role}`;
    const listen = trace.network.listens.find(({ process }) => process === id);
    const steps: Step[] = [];
    if (listen) steps.push({ kind: 'process', at: listen.at, text: `${name} is listening` });
    else if (role === 'server')
      steps.push({ kind: 'process', at: spawn.at, text: `${name} is launched` });

    // SIGTERM is the program tidying up after the event, and no part of it.
    if (exit?.signal === 'SIGKILL')
      steps.push({ kind: 'fault', at: exit.at, text: `${name} is killed` });
    else if (exit && !exit.signal)
      steps.push({ kind: 'process', at: exit.at, text: `${name} exits` });
    return steps;
  });
}

/** The steps of a run in order. They carry no times, since loopback says nothing of a network's. */
export function timelineOf(trace: Trace): Step[] {
  const channels = channelsOf(trace);
  const pipeName = ({ number }: Channel) => (channels.length > 1 ? ` ${number}` : '');
  return [
    ...processSteps(trace),
    ...channels.flatMap((channel) => [
      ...requestSteps(channel, pipeName(channel)),
      ...responseSteps(channel, pipeName(channel)),
    ]),
    ...channelsOf(trace, 'proxy')
      .flatMap((channel) => responseSteps(channel, ''))
      .map((step): Step => ({ ...step, kind: 'held', via: 'in the proxy' })),
    ...findSigns(trace).map(({ at, text }): Step => ({ kind: 'fault', at, text })),
  ].sort((a, b) => a.at - b.at);
}
