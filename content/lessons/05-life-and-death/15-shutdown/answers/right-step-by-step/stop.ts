import type { ChildProcessWithoutNullStreams as Server } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';

export async function stopServer(server: Server, graceMs: number) {
  const isRunning = () => (server.exitCode ?? server.signalCode) === null;
  const exited = new Promise((resolve) => server.once('exit', resolve));
  server.stdin.end();
  for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
    if (!isRunning()) return;
    await Promise.race([exited, sleep(graceMs, null, { ref: false })]);
    if (isRunning()) process.kill(server.pid!, signal);
  }
  await exited;
}
