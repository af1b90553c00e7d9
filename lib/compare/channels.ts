import { HOST, pipeId, type ProcessId } from '@/lib/trace/events';
import type { Connection } from '@/lib/trace/http/connection';
import { isPart } from '@/lib/trace/http/exchange';
import { isJsonRpc, messageOfPart } from '@/lib/trace/http/content';
import { messageOf, type Message } from '@/lib/trace/message';
import type { Line, Pipe } from '@/lib/trace/pipe';
import { spanAt } from '@/lib/trace/pipe-state';
import type { Trace } from '@/lib/trace/trace';

/** A two-way path to a server: a child's stdin and stdout, or a connection. */
export interface Channel {
  client: ProcessId;
  server: ProcessId;
  up: Pipe;
  down: Pipe;
  connection?: Connection;
  /** Counts from 1 among the channels of its kind. */
  number: number;
}

export type Side = 'client' | 'server' | 'proxy';

export function sideOf(trace: Trace, process: ProcessId): Side {
  const { network, pipes } = trace;
  if (network.servers.has(process)) {
    return network.clients.has(process) ? 'proxy' : 'server';
  }
  const hasPipedStdin = pipes.get(pipeId(process, 'stdin'))?.mode === 'pipe';
  return process !== HOST && hasPipedStdin ? 'server' : 'client';
}

function allChannels(trace: Trace): Channel[] {
  const stdioServers = [...trace.processes.values()].filter(
    ({ id }) => sideOf(trace, id) === 'server' && !trace.network.servers.has(id),
  );
  return [
    ...stdioServers.map(({ id, spawn }, index) => ({
      client: spawn.parent ?? HOST,
      server: id,
      up: trace.pipes.get(pipeId(id, 'stdin'))!,
      down: trace.pipes.get(pipeId(id, 'stdout'))!,
      number: index + 1,
    })),
    ...trace.network.connections.map((connection) => {
      const { client, server, request, response, number } = connection;
      return { client, server, up: request, down: response, connection, number };
    }),
  ];
}

/** The channels that clients opened, or else those behind a proxy. */
export const channelsOf = (trace: Trace, openedBy: Side = 'client'): Channel[] =>
  allChannels(trace).filter(({ client }) => sideOf(trace, client) === openedBy);

export interface Passage {
  line: Line;
  message: Message;
  /** The event that brought its last byte to the reader, if one did. */
  readAt: number | undefined;
}

export const readAt = ({ pipe, end }: Line) => spanAt(pipe.reads, end - 1)?.at;

/** The whole JSON-RPC messages among some lines of a pipe, or some parts of a connection. */
export const passagesIn = (lines: readonly Line[]): Passage[] =>
  lines
    .filter((line) => line.terminated)
    .map((line) => ({
      line,
      message: isPart(line) ? messageOfPart(line) : messageOf(line),
      readAt: readAt(line),
    }))
    .filter(({ message }) => isJsonRpc(message));

export const isReply = ({ message }: Passage) =>
  message.kind === 'result' || message.kind === 'error';

const wasRefused = ({ line }: Passage) =>
  isPart(line) && (line.message?.exchange.response?.head.status ?? 0) >= 400;

/** Requests that a server took in, and replies that reached a client. */
export function countCalls(channels: Channel[]) {
  const sent = channels.flatMap(({ up }) => passagesIn(up.lines));
  const received = channels.flatMap(({ down }) => passagesIn(down.lines));
  return {
    requests: sent.filter((each) => each.message.kind === 'request' && !wasRefused(each)).length,
    replies: received.filter((each) => isReply(each) && each.readAt !== undefined).length,
  };
}
