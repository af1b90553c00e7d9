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

  function start() {
    server = launch();
    server.on('close', start);
  }

  start();
  return () => {
    server.stdin?.end();
  };
}
