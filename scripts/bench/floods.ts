import type { Page } from '@playwright/test';
import type { Pair } from './pairs';
import { RUN_STATUS, press, timeInput } from './stopwatch';

const SEND = `const json = (message) => JSON.stringify({ jsonrpc: '2.0', ...message });`;

/** The host sends one request and reads all that comes. The server runs `work` before it replies. */
const serverThat = (work: string): Pair => ({
  host: `
    import { spawn } from 'node:child_process';
    const server = spawn('node', ['server.mjs']);
    server.stdin.end('{"jsonrpc":"2.0","id":1,"method":"ping"}\\n');
    server.stdout.resume();
    server.stderr.resume();`,
  server: `${SEND}
    process.stdin.once('data', async () => {
      const result = {};
      ${work}
      console.log(json({ id: 1, result }));
    });`,
});

export const notifications = (count: number) =>
  serverThat(
    `for (let n = 0; n < ${count}; n += 1) console.log(json({ method: 'tick', params: { n } }));`,
  );

export const logs = (count: number) =>
  serverThat(`for (let n = 0; n < ${count}; n += 1) console.error('[info] handled job ' + n);`);

export const BIG_MESSAGE = serverThat(`result.text = 'Zoë '.repeat(1_600_000);`);

export const ENDLESS_LOOP = serverThat(`console.error('looping'); for (;;);`);

export const ENDLESS_FLOOD = serverThat(`
  for (;;) if (!process.stdout.write('y\\n')) await new Promise((go) => process.stdout.once('drain', go));`);

export const roundTrips = (count: number): Pair => ({
  host: `${SEND}
    import { spawn } from 'node:child_process';
    import { createInterface } from 'node:readline';
    const server = spawn('node', ['server.mjs']);
    const ping = (id) => server.stdin.write(json({ id, method: 'ping' }) + '\\n');
    ping(1);
    for await (const line of createInterface({ input: server.stdout })) {
      const { id } = JSON.parse(line);
      if (id < ${count}) ping(id + 1);
      else server.stdin.end();
    }`,
  server: `${SEND}
    import { createInterface } from 'node:readline';
    for await (const line of createInterface({ input: process.stdin })) {
      console.log(json({ id: JSON.parse(line).id, result: {} }));
    }`,
});

export const timeRun = (page: Page) =>
  timeInput(page, press(page, 'Run'), [RUN_STATUS, /^Finished.*code 0\.$/]);

/** Waits until the run that has ended is diagnosed, and goes back to the wire. */
export async function awaitDiagnoses(page: Page): Promise<void> {
  await page.locator('[role=tab][id$=diagnoses]').click();
  await page
    .locator('xpath=//p[.="Checking the trace…"]')
    .waitFor({ state: 'detached', timeout: 60_000 });
  await page.locator('[role=tab][id$=wire]').click();
}
