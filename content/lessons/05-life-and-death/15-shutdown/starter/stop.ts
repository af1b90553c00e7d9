import type { ChildProcessWithoutNullStreams as Server } from 'node:child_process';
import { once } from 'node:events';

/** Resolves once the server has exited. */
export async function stopServer(
  server: Server,
  graceMs: number,
): Promise<void> {
  server.kill('SIGKILL');
  await once(server, 'exit');
}
