import { countBytes } from '@/lib/trace/http/content';
import { lineText } from '@/lib/trace/text';
import type { Trace } from '@/lib/trace/trace';
import { channelsOf, countCalls, isReply, passagesIn, sideOf, type Channel } from './channels';
import { findSigns, holdsSession, type Sign } from './signs';

/** What one run cost, and what went wrong in it. All of it is counted from the trace. */
export interface Figures {
  processes: Record<'client' | 'server' | 'proxy', number>;
  /** Those that clients opened. */
  connections: number;
  /** To and from clients. Overhead is every byte that is no part of a JSON-RPC message. */
  bytes: { messages: number; overhead: number };
  signs: Sign[];
  lost: string[];
}

export const plural = (count: number, one: string, many = `${one}s`) =>
  `${count} ${count === 1 ? one : many}`;

function countChannelBytes({ connection, up, down }: Channel) {
  if (connection) return countBytes([connection]);
  const lines = passagesIn([...up.lines, ...down.lines]).map(({ line }) => line);
  const messages = lines.reduce((sum, { start, end }) => sum + end - start - 1, 0);
  return { messages, overhead: up.bytes.length + down.bytes.length - messages };
}

/** Notifications that a proxy passed on only once the server had written its reply. */
function countLate(trace: Trace): number {
  const passagesDown = (channels: Channel[]) =>
    channels.flatMap(({ down }) => passagesIn(down.lines));
  const repliedAt = passagesDown(channelsOf(trace, 'proxy')).findLast(isReply)?.line.at;
  return passagesDown(channelsOf(trace)).filter(
    ({ message, line }) => message.kind === 'notification' && line.at > (repliedAt ?? Infinity),
  ).length;
}

function listLosses(trace: Trace, signs: Sign[]): string[] {
  const { requests, replies } = countCalls(channelsOf(trace));
  const late = countLate(trace);
  const hasDied = ({ kind, channel }: Sign) =>
    trace.processes.get(channel.server)?.exit?.signal === 'SIGKILL' ||
    (kind === 'client-gone' && !channel.connection);
  return [
    requests === 0 && 'everything, since no request could be sent',
    requests > replies && plural(requests - replies, 'reply', 'replies'),
    signs.some(({ channel }) => holdsSession(channel)) && 'the session',
    signs.some(hasDied) && 'the server, and all that it remembered',
    late > 0 && `only time: ${plural(late, 'progress report')} came with the reply`,
  ].filter((loss) => loss !== false);
}

export function figuresOf(trace: Trace): Figures {
  const channels = channelsOf(trace);
  const signs = findSigns(trace);
  const processes = { client: 0, server: 0, proxy: 0 };
  for (const id of trace.processes.keys()) processes[sideOf(trace, id)] += 1;
  const bytes = { messages: 0, overhead: 0 };
  for (const { messages, overhead } of channels.map(countChannelBytes)) {
    bytes.messages += messages;
    bytes.overhead += overhead;
  }
  const connections = channels.filter(({ connection }) => connection).length;
  return { processes, connections, bytes, signs, lost: listLosses(trace, signs) };
}

/** What the host printed on its stdout: the outcome of each call, as the client saw it. */
export const printedBy = (trace: Trace): string[] =>
  trace.hostOutput.filter(({ pipe }) => pipe.stream === 'stdout').map(lineText);
