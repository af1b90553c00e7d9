import { HOST, STREAM_NAMES, pipeId } from '@/lib/trace/events';
import type { PipeId, ProcessId, Stdio, StdioBinding, StreamName } from '@/lib/trace/events';

const byStream = (bind: (stream: StreamName, fd: number) => StdioBinding): Stdio => ({
  stdin: bind('stdin', 0),
  stdout: bind('stdout', 1),
  stderr: bind('stderr', 2),
});

export const HOST_STDIO = byStream((stream) => ({ mode: 'pipe', pipe: pipeId(HOST, stream) }));

/** The host's own output leads to the page, which like a terminal never pushes back. */
export const isTerminal = (pipe: PipeId): boolean =>
  pipe === HOST_STDIO.stdout.pipe || pipe === HOST_STDIO.stderr.pipe;

/** Works out where a child's three streams lead, from the `stdio` option of `spawn`. */
export function bindStdio(child: ProcessId, option: unknown, parent: Stdio): Stdio {
  return byStream((stream, fd) => {
    const entry: unknown = (Array.isArray(option) ? option[fd] : option) ?? 'pipe';
    const pipe = pipeId(child, stream);
    if (entry === 'pipe' || entry === 'overlapped') return { mode: 'pipe', pipe };

    const parentFd = entry === 'inherit' ? fd : ((entry as { fd?: number }).fd ?? entry);
    const inherited = typeof parentFd === 'number' ? STREAM_NAMES[parentFd] : undefined;
    return inherited ? { mode: 'inherit', pipe: parent[inherited].pipe } : { mode: 'ignore', pipe };
  });
}
