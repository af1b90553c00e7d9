import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

interface Policy {
  firstDelayMs: number;
  maxRestarts: number;
  healthyAfterMs: number;
  onGiveUp(): void;
}

export function supervise(launch: () => ChildProcess, policy: Policy) {
  let server: ChildProcess | undefined;
  let wanted = true;

  async function keepAlive() {
    for (let crashes = 0; wanted; crashes++) {
      server = launch();
      const healthy = setTimeout(() => (crashes = 0), policy.healthyAfterMs);
      await once(server, 'exit');
      clearTimeout(healthy);
      if (!wanted) return;
      if (crashes === policy.maxRestarts) return policy.onGiveUp();
      await sleep((policy.firstDelayMs << crashes) + Math.random() * 10);
    }
  }

  void keepAlive();
  return () => {
    wanted = false;
    server?.stdin?.end();
  };
}
