import type { ChildProcess } from 'node:child_process';
import { requestMeta } from '@/content/supplied/mcp.ts';
import {
  HOST,
  check,
  notification,
  program,
  response,
  scriptedServer,
  toolResult,
} from '@/lib/grade/kit';
import type { Kit, Peer, ServerStep } from '@/lib/grade/kit';

interface Client {
  callTool(
    name: string,
    args: object,
    onProgress?: (update: { progress: number }) => void,
  ): Promise<{ content: { text: string }[] }>;
}
type Calling = Peer<{
  client: { Client: new (server: ChildProcess) => Client };
}>;

interface Plan {
  items: string[];
  withProgress?: boolean;
}

/** Orders every item at once, and tells what each call had heard when the server left. */
async function orderAll(peer: Calling, { items, withProgress }: Plan) {
  const server = peer.spawn('node', ['server.ts']);
  const client = new peer.client.Client(server);
  const stories = items.map((item) => {
    const story: string[] = [];
    const onProgress = ({ progress }: { progress: number }) =>
      story.push(`progress ${progress}`);
    client
      .callTool('place_order', { item }, withProgress ? onProgress : undefined)
      .then(
        (result) => story.push(`got ${result?.content?.[0]?.text}`),
        (error) => story.push(`rejected with ${error?.message}`),
      );
    return () => `${item}: ${story.join(', ') || 'still waiting'}`;
  });
  await new Promise((resolve) => server.on('close', resolve));
  await peer.sleep(0);
  for (const story of stories) peer.report('call', story());
  peer.done();
}

const order = ({ play }: Kit, plan: Plan, steps: ServerStep[]) =>
  play({
    host: program({ imports: { client: './client.ts' }, data: plan }, orderAll),
    server: scriptedServer({
      steps: [{ awaitRequests: plan.items.length }, ...steps, { exit: 0 }],
    }),
  });

const serve = (to: number): ServerStep => ({
  to,
  reply: toolResult('{{params.arguments.item}}'),
});
const served = (item: string) => `${item}: got ${item}`;
const jump = { line: 1, stream: 'stdout' } as const;

export default [
  check('gives each call its own reply, in any order', async (kit) => {
    const items = kit.random.words(5);
    const replies = [5, ...kit.random.shuffle([1, 2, 3, 4])].map(serve);
    const run = await order(kit, { items }, replies);
    run.expect(run.reports('call'), items.map(served), {
      summary:
        'The server answered five calls out of order, each with the name of its item.',
      jump,
    });
  }),

  check('gives an error to the call that caused it', async (kit) => {
    const [good = '', bad = '', message = ''] = kit.random.words(3);
    const refusal = { to: 2, error: { code: -32602, message } };
    const run = await order(kit, { items: [good, bad] }, [refusal, serve(1)]);
    run.expect(
      run.reports('call'),
      [served(good), new RegExp(`^${bad}: rejected`)],
      {
        summary:
          'The server refused the second call, and then answered the first.',
        expected: [served(good), `${bad}: rejected`],
        jump,
      },
    );
  }),

  check('ignores lines that belong to no call', async (kit) => {
    const items = kit.random.words(1);
    const run = await order(kit, { items }, [
      { send: notification('notifications/tools/list_changed') },
      {
        send: response(kit.random.int(9000, 9999), toolResult('a stray reply')),
      },
      serve(1),
    ]);
    run.expect(run.reports('call'), items.map(served), {
      summary:
        'A notification and a reply with an unknown id came before the real reply.',
      jump,
    });
    run.expectNoCrash(HOST);
  }),

  check('passes progress to the call that asked for it', async (kit) => {
    const [first = '', second = ''] = kit.random.words(2);
    const [low, high] = [kit.random.int(1, 40), kit.random.int(50, 99)];
    const update = (to: number, progress: number): ServerStep => ({
      to,
      send: notification('notifications/progress', {
        progressToken: '{{params._meta.progressToken}}',
        progress,
      }),
    });
    const run = await order(
      kit,
      { items: [first, second], withProgress: true },
      [update(2, low), update(1, high), update(2, high), serve(2), serve(1)],
    );
    const asked = run.messages('stdin').map(({ params }) => params);
    if (
      !asked.every((params) =>
        JSON.stringify(params).includes('"progressToken"'),
      )
    ) {
      run.fail({
        summary:
          'A call had an onProgress, but its request did not ask for progress.',
        expected: 'A progressToken in params._meta',
        seen: asked,
        jump: { line: 1, stream: 'stdin' },
      });
    }
    run.expect(
      asked[0],
      { _meta: requestMeta },
      {
        summary: 'Asking for progress must not drop the rest of _meta.',
        jump: { line: 1, stream: 'stdin' },
      },
    );
    run.expect(
      run.reports('call'),
      [
        `${first}: progress ${high}, got ${first}`,
        `${second}: progress ${low}, progress ${high}, got ${second}`,
      ],
      { summary: 'The server reported progress on two calls at once.', jump },
    );
  }),
];
