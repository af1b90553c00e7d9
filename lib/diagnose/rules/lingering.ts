import { commandLine, isNode, theRoleOf } from '@/lib/trace/views/cast';
import { formatTime } from '@/lib/trace/views/format';
import type { Pipe } from '@/lib/trace/pipe';
import type { ProcessRecord, Trace } from '@/lib/trace/trace';
import { QUIET_MS, lastTime, timeAt } from '../clock';
import { pipeOf, type Conversation } from '../conversation';
import { groupBy, type Evidence, type Rule } from '../evidence';
import { isWaiting } from '../exchanges';
import { quote, who } from '../wording';

/** Time to tidy up, for a server that is known to be running and idle. */
const TIDY_UP_MS = 1000;
/** For one that may still be starting or working. The official SDKs wait 2 s. */
const BUSY_MS = 1800;

/** How long the server may live on after being asked to leave, or undefined if there is no telling. */
function patience({ trace, signalsTo }: Evidence, { server, streams, directions }: Conversation) {
  const wasForced = signalsTo(server.id).length > 0;
  if (directions[0]?.calls.some(isWaiting)) {
    return wasForced || trace.stop?.limit === 'time' ? BUSY_MS : undefined;
  }
  const isUp = streams?.stdin.pipe.eofAt !== undefined || streams?.stdout.pipe.bytes.length;
  if (!isUp) return BUSY_MS;
  return wasForced ? QUIET_MS : TIDY_UP_MS;
}

export const ignoresEof: Rule = function* (evidence) {
  const { trace, conversations, signalsTo } = evidence;
  for (const conversation of conversations) {
    const { server, streams, directions } = conversation;
    if (!streams) continue;
    const { pipe } = streams.stdin;
    const hostExit = trace.processes.get(trace.writerOf(pipe))?.exit;
    const at = pipe.eofAt ?? pipe.endedAt ?? hostExit?.at;
    if (at === undefined) continue;

    // Finishing the requests that it already has is not lingering.
    const lastReplyAt = directions[0]!.calls.reduce(
      (last, { reply }) => Math.max(last, reply?.line.at ?? 0),
      0,
    );
    const idleFrom = timeAt(trace, Math.max(at, lastReplyAt));
    const signal = signalsTo(server.id).at(-1);
    const until = signal?.time ?? server.exit?.time ?? lastTime(trace);
    if (until - idleFrom < (patience(evidence, conversation) ?? Infinity)) continue;

    const cue =
      hostExit && hostExit.time < until
        ? `${theRoleOf(hostExit.process)} exited`
        : 'its stdin was closed';
    const since = hostExit && hostExit.time < until ? hostExit.time : timeAt(trace, at);
    yield {
      code: 'ignores-eof',
      server: server.id,
      at,
      process: server.id,
      describe: () =>
        `${who(server.id)} was still running ${formatTime(until - since)} after ${cue}${signal ? `, when it was sent ${signal.signal}` : ''}.`,
    };
  }
};

/** With no holder in sight, a late EOF is the only sign, and a busy reader can cause a small one. */
const UNSEEN_HOLDER_MS = 450;

function eofDelay(trace: Trace, server: ProcessRecord, pipe: Pipe): number {
  const readerLeft = trace.processes.get(trace.readerOf(pipe))?.exit?.time ?? Infinity;
  return Math.min(timeAt(trace, pipe.eofAt), readerLeft, lastTime(trace)) - server.exit!.time;
}

/** The trace has no tap inside this process, so it does not show the process's children. */
const isOpaque = (trace: Trace, pipe: Pipe): boolean =>
  trace.header.source === 'record' ||
  (!isNode(trace.processes.get(pipe.owner)!.spawn) &&
    !pipe.reads.some(({ at }) => 'unheard' in trace.events[at]!));

export const pipeHeldOpen: Rule = function* ({ trace, conversations }) {
  const holdings = [...trace.processes.values()].flatMap((holder) =>
    Object.values(holder.spawn.stdio).map(({ pipe }) => ({ holder, pipe })),
  );
  const holders = groupBy(holdings, ({ pipe }) => pipe);

  for (const { server } of conversations) {
    const { id, exit } = server;
    const pipe = pipeOf(trace, server, 'stdout');
    if (!exit || !pipe) continue;
    const outlived = (heir: ProcessRecord) =>
      Math.min(heir.exit?.time ?? lastTime(trace), timeAt(trace, pipe.eofAt)) - exit.time;
    const heir = holders.get(pipe.id)?.find(({ holder }) => outlived(holder) >= QUIET_MS)?.holder;
    const delay = heir ? outlived(heir) : eofDelay(trace, server, pipe);
    if (!heir && !(delay >= UNSEEN_HOLDER_MS && isOpaque(trace, pipe))) continue;

    const holder = heir ? `its child ${quote(commandLine(heir.spawn))}` : 'another process';
    yield {
      code: 'pipe-held-open',
      server: id,
      at: exit.at,
      process: heir?.id ?? id,
      describe: () =>
        `${who(id)} exited, but ${holder} still held its stdout ${formatTime(delay)} later.`,
    };
  }
};
