import { isEventStream } from '@/lib/trace/http/head';
import type { Trace } from '@/lib/trace/trace';
import { channelsOf, countCalls, readAt, type Channel } from './channels';

/** The moment at which one side could tell that something had gone wrong. */
export interface Sign {
  kind: 'server-eof' | 'client-gone' | 'cut' | 'silence' | 'refused';
  at: number;
  text: string;
  channel: Channel;
}

/** The event at which a reader found its side of a channel ended or reset. */
function endSeenAt(trace: Trace, channel: Channel, side: 'client' | 'server') {
  const { eofAt } = side === 'client' ? channel.down : channel.up;
  const resetAt = channel.connection?.resetAt;
  const isOwnReset = trace.events[resetAt ?? -1]?.process === channel[side];
  return eofAt ?? (isOwnReset ? resetAt : undefined);
}

function isMidCall(channel: Channel): boolean {
  if (channel.connection) {
    const last = channel.connection.exchanges.at(-1);
    return last !== undefined && last.response?.endedAt === undefined;
  }
  const { requests, replies } = countCalls([channel]);
  return replies < requests;
}

function findBreak(trace: Trace, channel: Channel): Sign | undefined {
  const { connection, number, up, down } = channel;
  const sign = (kind: Sign['kind'], at: number | undefined, text: string) =>
    at === undefined ? undefined : { kind, at, text, channel };
  const exitOf = (side: 'client' | 'server') => trace.processes.get(channel[side])?.exit;

  if (exitOf('client')?.signal) {
    const what = connection ? `connection ${number} close` : 'EOF on stdin';
    return sign(
      'client-gone',
      endSeenAt(trace, channel, 'server'),
      `That client's server saw ${what}`,
    );
  }
  const seenAt = endSeenAt(trace, channel, 'client');
  if (!connection) {
    const { signal, code } = exitOf('server') ?? {};
    const text = `The client read EOF, and the exit status: ${signal ?? `code ${code}`}`;
    return sign('server-eof', seenAt, text);
  }
  if ((seenAt ?? Infinity) < (up.endedAt ?? Infinity)) {
    return sign('cut', seenAt, `Connection ${number} ended in mid-response, with no reason given`);
  }
  if (down.reads.length === 0) {
    return sign('silence', up.endedAt, 'Nothing came, so the client gave up at its deadline');
  }
}

function findRefusals(channel: Channel): Sign[] {
  return (channel.connection?.exchanges ?? []).flatMap(({ response }) => {
    if (!response || response.head.status < 400) return [];
    const { status, reason } = response.head;
    const at = readAt(response.parts[0]!);
    const text = `The server answered ${status} ${reason}`;
    return at === undefined ? [] : [{ kind: 'refused' as const, at, text, channel }];
  });
}

export const findSigns = (trace: Trace): Sign[] =>
  channelsOf(trace)
    .flatMap((channel) => [
      ...findRefusals(channel),
      (isMidCall(channel) && findBreak(trace, channel)) || [],
    ])
    .flat()
    .sort((a, b) => a.at - b.at);

/** Whether the channel holds the one stream of HTTP+SSE, which is also the session. */
export function holdsSession({ connection }: Channel): boolean {
  const { request, response } = connection?.exchanges.at(-1) ?? {};
  return request?.head.method === 'GET' && isEventStream(response?.head);
}
