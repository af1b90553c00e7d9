import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { HttpOptions } from '../../supplied/http-reply.ts';
import { startServer } from '../../supplied/start-server.ts';
import { call, connect, orderWithProgress, printFailure } from './connect.ts';
import type { Customer } from './connect.ts';
import { transport } from './plan.ts';

type Url = string | undefined;

/** One client, from connecting to closing. */
async function visit(
  url: Url,
  act: (client: Customer) => Promise<unknown>,
  options?: HttpOptions,
) {
  const client = await connect(url, options).catch(printFailure);
  if (!client) return;
  await act(client);
  client.close?.();
}

const orderTea = (client: Customer) => orderWithProgress(client, 'tea');

/** The clients' side of each event. The server's side is in mishaps.ts. */
export const scenes: Record<string, (url: Url) => Promise<void>> = {
  calls: (url) =>
    visit(url, async (client) => {
      await call(client, 'get_price', 'tea');
      await call(client, 'get_price', 'croissant');
    }),

  progress: (url) => visit(url, orderTea),

  crash: (url) => visit(url, orderTea),

  async drop(url) {
    let onNotification!: () => void;
    const begun = new Promise<void>((resolve) => (onNotification = resolve));
    const orderTwo = (client: Customer) =>
      Promise.all([
        orderWithProgress(client, 'espresso'),
        begun.then(() => orderTea(client)),
      ]);
    await visit(url, orderTwo, { onNotification });
  },

  async proxy(url) {
    const proxy = url ? await startServer(['proxy.ts', url]) : undefined;
    // This client would wait for a minute, and no longer wait would help it.
    const timeoutMs = transport === 'http-sse' ? 1000 : undefined;
    await visit(proxy?.url, orderTea, { timeoutMs });
    proxy?.stop();
  },

  async clients(url) {
    const clients = await Promise.all([1, 2, 3].map(() => connect(url)));
    for (const client of clients) await call(client, 'place_order', 'tea');
    for (const client of clients) client.close?.();
  },

  async leave(url) {
    const args = url ? ['leaver.ts', url] : ['leaver.ts'];
    await once(spawn('node', args, { stdio: 'ignore' }), 'exit');
    await visit(url, (client) => call(client, 'place_order', 'tea'));
  },

  async origin(url) {
    // A browser adds this header to what a page sends to another site.
    const headers = { Origin: 'https://other.example' };
    const order = (page: Customer) => call(page, 'place_order', 'tea');
    if (url) await visit(url, order, { headers });
    await visit(url, (client) => call(client, 'get_price', 'tea'));
  },
};
