import type { ChildProcessWithoutNullStreams as Server } from 'node:child_process';
import { once } from 'node:events';

/** Resolves once the server has exited. */
export async function stopServer(
  server: Server,
  graceMs: number,
): Promise<void> {
  server.stdin.end();
  const timers = [
    setTimeout(() => server.kill('SIGTERM'), graceMs),
    setTimeout(() => server.kill('SIGKILL'), 2 * graceMs),
  ];
  try {
    await once(server, 'exit');
  } finally {
    for (const timer of timers) clearTimeout(timer);
  }
}
