import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Work } from '../../supplied/kitchen.ts';

const STEP_MS = 40;

/** Every response so far, oldest first. */
export const responses: ServerResponse[] = [];

let ordersBegun = 0;
let reportCut: () => void;
const cut = new Promise<void>((resolve) => (reportCut = resolve));

/** What happens in the kitchen between two steps of an order, by event. */
export const mishaps: Record<string, Work> = {
  async crash() {
    await sleep(STEP_MS);
    process.kill(process.pid, 'SIGKILL');
  },

  async drop(signal) {
    if (++ordersBegun === 2) {
      await sleep(STEP_MS);
      responses.find((response) => !response.writableEnded)?.destroy();
      reportCut();
    }
    await cut;
    await sleep(STEP_MS, null, { signal });
  },

  // Long enough for the client to die first.
  leave: (signal) => sleep(60_000, null, { signal }),
};
