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
  let timer: NodeJS.Timeout | undefined;
  let restarts = 0;
  let stopped = false;

  function start() {
    server = launch();
    // Unlike 'exit', 'close' also follows a spawn that failed.
    server.on('error', (error) => console.error(error.message));
    server.on('close', restart);
  }

  function restart() {
    if (stopped) return;
    if (restarts >= policy.maxRestarts) return policy.onGiveUp();
    timer = setTimeout(start, policy.firstDelayMs * 2 ** restarts);
    restarts += 1;
  }

  start();
  return () => {
    stopped = true;
    clearTimeout(timer);
    server.stdin?.end();
  };
}
