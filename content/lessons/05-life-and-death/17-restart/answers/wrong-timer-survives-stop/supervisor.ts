import type { ChildProcess } from 'node:child_process';

export interface Policy {
  firstDelayMs: number;
  /** How many restarts in a row to try. */
  maxRestarts: number;
  /** A server that stays up this long has recovered. */
  healthyAfterMs: number;
  onGiveUp(): void;
}

/** Keeps a server running. Returns a function that stops it for good. */
export function supervise(
  launch: () => ChildProcess,
  policy: Policy,
): () => void {
  let server: ChildProcess;
  let restarts = 0;
  let stopped = false;

  function start() {
    const startedAt = performance.now();
    server = launch();
    // Unlike 'exit', 'close' also follows a spawn that failed.
    server.on('error', (error) => console.error(error.message));
    server.on('close', () => restart(performance.now() - startedAt));
  }

  function restart(uptimeMs: number) {
    if (stopped) return;
    if (uptimeMs >= policy.healthyAfterMs) restarts = 0;
    if (restarts >= policy.maxRestarts) return policy.onGiveUp();
    setTimeout(start, policy.firstDelayMs * 2 ** restarts);
    restarts += 1;
  }

  start();
  return () => {
    stopped = true;
    server.stdin?.end();
  };
}
