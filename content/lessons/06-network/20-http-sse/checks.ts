import type * as Http from 'node:http';
import type { AddressInfo } from 'node:net';
import type * as Sse from '@/content/supplied/sse.ts';
import type * as Starter from '@/content/supplied/start-server.ts';
import { check, matches, program } from '@/lib/grade/kit';
import type { Kit, Peer } from '@/lib/grade/kit';

/** Reads the text whole, and then cut in two after each of its bytes. */
async function readEverySplit(peer: Peer<{ sse: typeof Sse }>, text: string) {
  const bytes = new TextEncoder().encode(text);
  for (let cut = 0; cut < bytes.length; cut += 1) {
    const body = new ReadableStream<Uint8Array>({
      start(controller) {
        if (cut > 0) controller.enqueue(bytes.slice(0, cut));
        controller.enqueue(bytes.slice(cut));
        controller.close();
      },
    });
    const events = [];
    for await (const event of peer.sse.readEvents(body)) events.push(event);
    peer.report('events', events);
  }
}

async function expectEvents({ play }: Kit, text: string, expected: object[]) {
  const imports = { sse: './sse.ts' };
  const run = await play({
    host: program({ imports, data: text }, readEverySplit),
  });
  run.expectNoCrash('1');
  const results = run.reports('events');
  const cut = results.findIndex((events) => !matches(events, expected));
  run.expect(results.at(cut), expected, {
    summary:
      cut > 0
        ? `The events are wrong when a chunk ends after byte ${cut}.`
        : 'The events are wrong when the body comes as one chunk.',
    sent: JSON.stringify(text),
  });
}

interface Script {
  endpoint: string;
  isAbsolute: boolean;
  items: string[];
  /** What the server does once every call has come. */
  then: 'replies' | 'ends' | 'breaks';
}

function serve(peer: Peer<{ http: typeof Http }>, script: Script) {
  const calls: { id: unknown; params: { item: string } }[] = [];
  let stream: Http.ServerResponse;
  const send = (message: object) =>
    stream.write(`data: ${JSON.stringify({ jsonrpc: '2.0', ...message })}\n\n`);

  function finish() {
    server.close();
    if (script.then === 'breaks') return stream.destroy();
    if (script.then === 'ends') return stream.end();
    stream.write(': still here\n\n');
    send({ method: 'notifications/tools/list_changed' });
    const [refused, ...others] = script.items;
    for (const item of [...others.reverse(), refused]) {
      const { id } = calls.find(({ params }) => params.item === item)!;
      if (item === refused)
        send({ id, error: { code: -32602, message: item } });
      else send({ id, result: { item } });
    }
    stream.end();
  }

  const server = peer.http.createServer(async (request, response) => {
    response.setHeader('Connection', 'close');
    if (request.method === 'GET') {
      stream = response.writeHead(200, { 'Content-Type': 'text/event-stream' });
      const address = (script.isAbsolute ? origin() : '') + script.endpoint;
      return stream.write(`event: endpoint\ndata: ${address}\n\n`);
    }
    if (request.url !== script.endpoint) return response.writeHead(404).end();
    const body = peer.Buffer.concat(await request.toArray());
    calls.push(JSON.parse(body.toString()));
    response.writeHead(202).end();
    if (calls.length === script.items.length) finish();
  });
  const origin = (): string =>
    `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  server.listen(0, '127.0.0.1', () => console.log(`${origin()}/sse`));
}

interface Modules {
  starter: typeof Starter;
  client: {
    connect(url: string): Promise<{
      request(method: string, params: object): Promise<{ item?: string }>;
    }>;
  };
}

async function makeCalls(peer: Peer<Modules>, items: string[]) {
  const outcomes = items.map(() => 'still waiting');
  const finish = () => {
    peer.report('outcomes', outcomes);
    peer.done();
  };
  // The server exits after its script. If that leaves nothing to do, no call will ever settle.
  peer.process.once('beforeExit', finish);

  const { url } = await peer.starter.startServer();
  const client = await peer.client.connect(url);
  const call = async (item: string, index: number) => {
    outcomes[index] = await client.request('echo', { item }).then(
      (result) => `resolved: ${result?.item}`,
      (error) => `rejected: ${error?.message}`,
    );
  };
  await Promise.all(items.map(call));
  finish();
}

async function converse({ play, random }: Kit, then: Script['then']) {
  const items = random.words(3);
  const endpoint = `/${random.word()}?key=${random.word()}`;
  const isAbsolute = then === 'ends';
  const imports = { starter: './start-server.ts', client: './client.ts' };
  const run = await play({
    host: program({ imports, data: items }, makeCalls),
    server: program(
      {
        imports: { http: 'node:http' },
        data: { endpoint, isAbsolute, items, then },
      },
      serve,
    ),
  });
  const sent = `event: endpoint\ndata: ${isAbsolute ? 'http://127.0.0.1:<port>' : ''}${endpoint}`;
  const posts = run.trace.network.exchanges.flatMap(({ request }) =>
    request?.head.method === 'POST' ? request.head.target : [],
  );
  run.expect(posts[0], endpoint, {
    summary: 'The client did not post to the address in the endpoint event.',
    sent,
  });
  return { run, items, sent, outcomes: run.reports('outcomes')[0] };
}

export default [
  check('finds each event, wherever a chunk ends', (kit) => {
    const [path, word] = kit.random.words(2);
    return expectEvents(
      kit,
      `event: endpoint\ndata: /${path}\n\nevent: message\ndata: {"thé":"${word}"}\n\n`,
      [
        { event: 'endpoint', data: `/${path}` },
        { event: 'message', data: `{"thé":"${word}"}` },
      ],
    );
  }),

  check('follows the rules of SSE', (kit) => {
    const [type, one, two, three] = kit.random.words(4);
    const lines = [
      ...[': hello', ''],
      ...[`event:${type}`, `data:${one}`, 'id: 7', `data:  ${two}`, ''],
      ...[`data: ${three}: yes`, ''],
      ...['data: cut short', ''],
    ];
    return expectEvents(kit, lines.join('\r\n'), [
      { event: type, data: `${one}\n ${two}` },
      { event: 'message', data: `${three}: yes` },
    ]);
  }),

  check('posts to the endpoint, and matches replies by id', async (kit) => {
    const { run, items, outcomes } = await converse(kit, 'replies');
    const [refused, ...others] = items;
    const expected = [
      new RegExp(`^rejected: .*${refused}`),
      ...others.map((item) => `resolved: ${item}`),
    ];
    run.expect(outcomes, expected, {
      summary: 'Three calls were answered in reverse order.',
      sent: 'A comment, a notification, two results, and an error for the first call',
    });
  }),

  check('rejects pending calls when the stream is gone', async (kit) => {
    for (const then of ['ends', 'breaks'] as const) {
      const { run, sent, outcomes } = await converse(kit, then);
      run.expect(outcomes, Array(3).fill(/^rejected/), {
        summary: `The stream ${then} while three calls are pending.`,
        sent,
        expected: 'Each call rejected',
      });
    }
  }),
];
