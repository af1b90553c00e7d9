import { HOST, pipeId, type EventOf, type ProcessId } from '@/lib/trace/events';
import { OUTSIDE } from '@/lib/trace/http/connection';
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

/** Whether a process listens or connects, and is not also spoken to on its stdin. */
export function speaksHttp({ network, pipes }: Trace, id: ProcessId): boolean {
  const isParty = network.servers.has(id) || network.clients.has(id);
  return isParty && !pipes.get(pipeId(id, 'stdin'))?.bytes.length;
}

/** Whether the host's child is there to be an HTTP client, and is no kind of server. */
export const isHttpClient = (trace: Trace, id: ProcessId): boolean =>
  id === serverOf(id) && speaksHttp(trace, id) && !trace.network.servers.has(id);

/**
 * "host", "server", "server 2", "server’s child": what to call a process in a sentence. Given the
 * trace, it also knows "client 1".
 */
export function roleOf(id: ProcessId, trace?: Trace): string {
  if (id === OUTSIDE) return 'outside program';
  if (trace && isHttpClient(trace, id)) {
    const clients = trace.servers.filter((child) => isHttpClient(trace, child.id));
    return `client ${clients.findIndex((child) => child.id === id) + 1}`;
  }
  const [, server, ...below] = id.split('.');
  if (server === undefined) return 'host';
  const name = server === '1' ? 'server' : `server ${server}`;
  return below.length === 0 ? name : `${name}’s ${below.length === 1 ? 'child' : 'descendant'}`;
}

/** With its article, which a numbered process does not take. */
export function theRoleOf(id: ProcessId, trace?: Trace): string {
  const role = roleOf(id, trace);
  return /^\w+ \d/.test(role) ? role : `the ${role}`;
}

/** Whether the trace can see a pipe's reader. If not, a lack of reads says nothing. */
export function showsReads(trace: Trace, pipe: Pipe): boolean {
  if (pipe.reads.length > 0) return true;
  if (pipe.connection) return trace.readerOf(pipe) !== OUTSIDE;
  if (trace.header.source === 'record' || pipe.owner === HOST) return false;
  const reader = trace.processes.get(trace.readerOf(pipe));
  return pipe.mode === 'pipe' && !!reader && (reader.id === HOST || isNode(reader.spawn));
}

/** Whether a read came before any code in the program had asked for data. */
export function isUnheard(trace: Trace, read: Span): boolean {
  const event = trace.events[read.at];
  return event?.type === 'read' && event.unheard === true;
}
