import type { Server } from '@/content/supplied/client.ts';
import { check, program, scriptedServer, toolResult } from '@/lib/grade/kit';
import type { Kit, Peer } from '@/lib/grade/kit';

interface Sessions {
  Session: new (server: Server) => {
    getPrice(
      item: string,
      timeoutMs?: number,
    ): Promise<{ content: { text: string }[] }>;
  };
}

/** The first call runs out of time. The server then gets two more, and replies in this order. */
async function expectOwnResults({ play, random }: Kit, order: number[]) {
  const items = random.words(3);
  const replies = order.map((to) => ({
    to,
    reply: toolResult('{{params.arguments.item}}'),
  }));
  const run = await play({
    server: scriptedServer({
      steps: [{ awaitRequests: 3 }, ...replies, { exit: 0 }],
    }),
    host: program(
      { imports: { ours: './session.ts' }, data: items },
      async (peer: Peer<{ ours: Sessions }>, [first, ...rest]) => {
        const server = peer.spawn('node', ['server.ts']);
        const session = new peer.ours.Session(server);
        const gone = new Promise((resolve) => server.on('close', resolve))
          .then(() => peer.sleep(50))
          .then(() => 'no result');
        const ask = (item: string, timeoutMs?: number) =>
          Promise.race([
            gone,
            session.getPrice(item, timeoutMs).then(
              ({ content }) => content[0]?.text,
              () => 'failed',
            ),
          ]);

        peer.report(
          'call',
          await Promise.race([
            ask(first!, 20),
            peer.sleep(500).then(() => 'still waiting'),
          ]),
        );
        for (const call of rest.map((item) => ask(item)))
          peer.report('call', await call);
        peer.done();
      },
    ),
  });
  run.expect(
    run.reports('call'),
    ['failed', ...items.slice(1)],
    `The first call passed its deadline, and the server then answered requests ${order.join(', ')}.`,
  );
}

export default [
  check('quotes the right prices after a slow lookup', (kit) =>
    expectOwnResults(kit, [1, 2, 3]),
  ),
  check('quotes the right prices with another server', (kit) =>
    expectOwnResults(kit, [3, 2]),
  ),
];
