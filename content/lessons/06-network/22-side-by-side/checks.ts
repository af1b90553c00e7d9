import type * as Http from '@/content/supplied/http.ts';
import type { Request } from '@/content/supplied/json-rpc.ts';
import type { ToolResult } from '@/content/supplied/mcp.ts';
import type * as Starter from '@/content/supplied/start-server.ts';
import { check, program, type Kit, type Peer } from '@/lib/grade/kit';

const FATES = {
  breaks: 'the connection breaks in mid-reply',
  ends: 'the stream ends with no reply',
  silent: 'the connection closes before any response',
  error: 'a JSON-RPC error',
  forbidden: 'status 403',
};

interface Call {
  item: string;
  canRepeat: boolean;
  /** What becomes of each attempt. Any further one succeeds. */
  fates: (keyof typeof FATES)[];
}

async function serve(peer: Peer<{ http: typeof Http }>, calls: Call[]) {
  const { listen, readMessage, openStream, sendJson, sendStatus } = peer.http;
  const address = await listen(async (request, response) => {
    const { id, params } = (await readMessage(request)) as Request;
    const { item } = params?.arguments as Call;
    peer.report(item, id);
    const fate = calls.find((call) => call.item === item)?.fates.shift();
    const envelope = { jsonrpc: '2.0', id } as const;

    if (fate === 'silent') return response.destroy();
    if (fate === 'forbidden') return sendStatus(response, 403);
    if (fate === 'error') {
      const error = { code: -32602, message: 'Unknown tool' };
      return sendJson(response, 200, { ...envelope, error });
    }
    openStream(response);
    if (fate === 'ends') return response.end(': working\n\n');
    if (fate === 'breaks') {
      return response.write('data: {"jsonrpc"', () => response.destroy());
    }
    const result = { content: [{ type: 'text', text: item }] };
    response.end(`data: ${JSON.stringify({ ...envelope, result })}\n\n`);
  });
  console.log(`${address}/mcp`);
}

interface Modules {
  starter: typeof Starter;
  ours: {
    callTool(
      ...args: [url: string, name: string, args: object, canRepeat: boolean]
    ): Promise<ToolResult>;
  };
}

async function makeCalls(peer: Peer<Modules>, calls: Call[]) {
  const { url } = await peer.starter.startServer();
  for (const { item, canRepeat } of calls) {
    const outcome = await peer.ours
      .callTool(url, 'tool', { item }, canRepeat)
      .then(
        (result) => `resolved: ${result?.content[0]?.text}`,
        (error) => `rejected: ${error}`,
      );
    peer.report('outcome', outcome);
  }
  peer.done();
}

type Case = Omit<Call, 'item'> & { attempts: number; rejects?: RegExp };

async function expectCases({ play, random }: Kit, cases: Case[]) {
  const items = random.words(cases.length);
  const data = cases.map(({ canRepeat, fates }, index) => ({
    item: items[index]!,
    canRepeat,
    fates,
  }));
  const imports = { starter: './start-server.ts', ours: './call.ts' };
  const run = await play({
    host: program({ imports, data }, makeCalls),
    server: program({ imports: { http: './http.ts' }, data }, serve),
  });

  for (const [
    index,
    { canRepeat, fates, attempts, rejects },
  ] of cases.entries()) {
    const ids = run.reports(items[index]!);
    const sent = fates.map((fate, at) => `Attempt ${at + 1}: ${FATES[fate]}`);
    const about = (fault: string) => ({
      summary: `A call that ${canRepeat ? 'can' : 'cannot'} be repeated ${fault}.`,
      sent,
    });
    run.expect(
      ids.length,
      attempts,
      about('was sent the wrong number of times'),
    );
    if (new Set(ids).size < ids.length) {
      run.fail({ ...about('was sent again with the same id'), seen: ids });
    }
    run.expect(
      run.reports('outcome')[index],
      rejects ?? `resolved: ${items[index]}`,
      about('had the wrong outcome'),
    );
  }
}

const LOSSES = ['breaks', 'ends', 'silent'] as const;
const UNKNOWN = /^rejected: OutcomeUnknown/;

export default [
  check('repeats a lost call with a new id, if that is safe', (kit) =>
    expectCases(kit, [
      ...LOSSES.map((fate) => ({
        canRepeat: true,
        fates: [fate],
        attempts: 2,
      })),
      { canRepeat: true, fates: ['breaks', 'ends'], attempts: 3 },
    ]),
  ),

  check('never repeats a call that is not safe', (kit) =>
    expectCases(kit, [
      { canRepeat: false, fates: [], attempts: 1 },
      ...LOSSES.map((fate) => ({
        canRepeat: false,
        fates: [fate],
        attempts: 1,
        rejects: UNKNOWN,
      })),
    ]),
  ),

  check('gives up after three attempts', (kit) =>
    expectCases(kit, [
      {
        canRepeat: true,
        fates: kit.random.shuffle(LOSSES),
        attempts: 3,
        rejects: UNKNOWN,
      },
    ]),
  ),

  check('takes an error or a refusal as the answer', (kit) =>
    expectCases(kit, [
      {
        canRepeat: true,
        fates: ['error'],
        attempts: 1,
        rejects: /^rejected: RpcError/,
      },
      {
        canRepeat: true,
        fates: ['forbidden'],
        attempts: 1,
        rejects: /^rejected: HttpError/,
      },
    ]),
  ),
];
