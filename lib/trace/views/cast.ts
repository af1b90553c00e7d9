import { HOST, type EventOf, type ProcessId } from '@/lib/trace/events';
import type { Pipe, Span } from '@/lib/trace/pipe';
import type { Trace } from '@/lib/trace/trace';

type Launch = Pick<EventOf<'spawn'>, 'command' | 'args'>;

const baseName = (path: string) => path.split(/[\\/]/).at(-1) ?? path;
export const isNode = ({ command }: Launch) => /^node(\.exe)?$/i.test(baseName(command));

export const commandLine = ({ command, args }: Launch): string =>
  [baseName(command), ...args].join(' ');

/** The script that a process runs or, without one, its command. */
export function programName({ command, args }: Launch): string {
  return baseName(args.find((arg) => /^[^-\s]\S*\.([cm]?[jt]s|py)$/.test(arg)) ?? command);
}

/** The host's child that a process is, or descends from. */
export const serverOf = (id: ProcessId): ProcessId | undefined =>
  id === HOST ? undefined : id.split('.', 2).join('.');

/** "host", "server", "server 2", "server’s child": what to call a process in a sentence. */
export function roleOf(id: ProcessId): string {
  const [, server, ...below] = id.split('.');
  if (server === undefined) return 'host';
  const name = server === '1' ? 'server' : `server ${server}`;
  return below.length === 0 ? name : `${name}’s ${below.length === 1 ? 'child' : 'descendant'}`;
}

/** With its article, which a numbered server does not take. */
export const theRoleOf = (id: ProcessId): string =>
  /^server \d/.test(roleOf(id)) ? roleOf(id) : `the ${roleOf(id)}`;

/** Whether the trace can see a pipe's reader. If not, a lack of reads says nothing. */
export function showsReads(trace: Trace, pipe: Pipe): boolean {
  if (pipe.reads.length > 0) return true;
  if (trace.header.source === 'record' || pipe.owner === HOST) return false;
  const reader = trace.processes.get(trace.readerOf(pipe));
  return pipe.mode === 'pipe' && !!reader && (reader.id === HOST || isNode(reader.spawn));
}

/** Whether a read came before any code in the program had asked for data. */
export function isUnheard(trace: Trace, read: Span): boolean {
  const event = trace.events[read.at];
  return event?.type === 'read' && event.unheard === true;
}
