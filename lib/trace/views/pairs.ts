import { HOST, pipeId } from '@/lib/trace/events';
import { messageOf, type Message } from '@/lib/trace/message';
import type { Line, Pipe } from '@/lib/trace/pipe';
import { countWhile } from '@/lib/trace/search';
import type { Trace } from '@/lib/trace/trace';

/** How many lines away a request's reply is looked for. The cost of a look must stay flat. */
const REACH = 500;
/** A longer line is not parsed until it is whole, or each of its chunks would parse it again. */
const MAX_GROWING_BYTES = 64 * 1024;

/** A server's stdin and stdout carry the protocol as lines, unless it serves on a port. */
export const carriesProtocol = (trace: Trace, { owner, stream, connection }: Pipe): boolean =>
  stream !== 'stderr' &&
  !connection &&
  !trace.network.hasListened(owner) &&
  trace.processes.get(owner)?.spawn.parent === HOST;

export function messageSoFar(line: Line): Message | undefined {
  return line.terminated || line.end - line.start <= MAX_GROWING_BYTES
    ? messageOf(line)
    : undefined;
}

const isReply = (message?: Message) => message?.kind === 'result' || message?.kind === 'error';

/** The reply to a request, or the request of a reply. Ids match only if their types do. */
export function counterpartOf(trace: Trace, line: Line): Line | undefined {
  const message = carriesProtocol(trace, line.pipe) ? messageSoFar(line) : undefined;
  if (!message || !('id' in message)) return undefined;

  const { owner, stream } = line.pipe;
  const others = trace.pipes.get(pipeId(owner, stream === 'stdin' ? 'stdout' : 'stdin'))?.lines;
  if (!others) return undefined;
  const earlier = countWhile(others, (other) => other.at < line.at);
  const hasSameId = (other?: Message) => !!other && 'id' in other && other.id === message.id;

  if (message.kind === 'request') {
    return others
      .slice(earlier, earlier + REACH)
      .find((other) => isReply(messageSoFar(other)) && hasSameId(messageSoFar(other)));
  }
  return others
    .slice(Math.max(0, earlier - REACH), earlier)
    .findLast((other) => messageSoFar(other)?.kind === 'request' && hasSameId(messageSoFar(other)));
}
