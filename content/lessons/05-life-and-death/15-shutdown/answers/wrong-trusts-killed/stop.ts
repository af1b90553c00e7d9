import type { ChildProcessWithoutNullStreams as Server } from 'node:child_process';
import { once } from 'node:events';

/** Resolves once the server has exited. */
export async function stopServer(
  server: Server,
  graceMs: number,
): Promise<void> {
  // 'exit' has been and gone, and will not fire again.
  if (server.exitCode !== null || server.signalCode !== null) return;

  server.stdin.end();
  const timers = [
    setTimeout(() => server.kill('SIGTERM'), graceMs),
    setTimeout(() => server.killed || server.kill('SIGKILL'), 2 * graceMs),
  ];
  try {
    await once(server, 'exit');
  } finally {
    for (const timer of timers) clearTimeout(timer);
  }
}
