import { HOST, pipeId, type ProcessId, type StreamName, type TraceEvent } from './events';
import type { Line, Pipe } from './pipe';
import { lineSettledAt } from './pipe-state';
import type { Trace } from './trace';

/**
 * A place in a trace, named so that it can be found in any run of the same program. `nth` and `line`
 * count from 1. `process` (with a stream, the pipe's owner) is the first server by default.
 */
export type Moment =
  | { at: number }
  | { event: TraceEvent['type']; stream?: StreamName; process?: ProcessId; nth?: number }
  | { line: number; stream: StreamName; process?: ProcessId };

export const FIRST_SERVER = `${HOST}.1`;

const subjectOf = (trace: Trace, process?: ProcessId): ProcessId =>
  process ?? trace.servers[0]?.id ?? FIRST_SERVER;

function pipeOf(trace: Trace, stream: StreamName, process?: ProcessId): Pipe | undefined {
  const owner = subjectOf(trace, process);
  const binding = trace.processes.get(owner)?.spawn.stdio[stream];
  return trace.pipes.get(binding?.pipe ?? pipeId(owner, stream));
}

export function findLine(
  trace: Trace,
  moment: Extract<Moment, { line: number }>,
): Line | undefined {
  return pipeOf(trace, moment.stream, moment.process)?.lines[moment.line - 1];
}

/** The index of the moment's event, if it has happened. For a line, that is when its end arrived. */
export function findMoment(trace: Trace, moment: Moment): number | undefined {
  if ('at' in moment) return trace.events[moment.at] && moment.at;
  if ('line' in moment) {
    const line = findLine(trace, moment);
    return line && lineSettledAt(line);
  }

  const { event: type, stream, process, nth = 1 } = moment;
  const pipe = stream && pipeOf(trace, stream, process);
  // A stop belongs to the whole run, and a spawn that failed made no server.
  const isAnyones = !process && (type === 'stop' || type === 'spawn-error' || type === 'notice');
  const subject = subjectOf(trace, process);
  let seen = 0;
  const at = trace.events.findIndex((event) => {
    if (event.type !== type) return false;
    const matches =
      stream && 'pipe' in event ? event.pipe === pipe?.id : isAnyones || event.process === subject;
    return matches && ++seen === nth;
  });
  return at === -1 ? undefined : at;
}
