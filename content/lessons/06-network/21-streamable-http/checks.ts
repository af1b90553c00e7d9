import type { Request } from '@/content/supplied/json-rpc.ts';
import {
  check,
  mcpRequest,
  program,
  toolCall,
  type Kit,
} from '@/lib/grade/kit';
import { postAll, serve, type Post } from './checks/peers';

interface Answer {
  status: number;
  challenge: string;
  messages: unknown[];
}

function setUp({ play, random }: Kit) {
  const origin = `https://${random.word()}.example`;
  const token = random.word(12);
  const item = random.word();
  const signed = { Authorization: `Bearer ${token}` };

  const send = (tool: string, ...headerSets: Post['headers'][]) =>
    post(
      headerSets.map((headers, id) => ({
        message: toolCall(id, tool, { item }) as Request,
        headers,
      })),
    );

  async function post(posts: Post[]) {
    const imports = {
      starter: './start-server.ts',
      mcp: './mcp-headers.ts',
      reply: './http-reply.ts',
    };
    const run = await play({
      host: program({ imports, data: posts }, postAll),
      server: program(
        {
          imports: { http: './http.ts', ours: './endpoint.ts' },
          data: { origins: [origin], token },
        },
        serve,
      ),
    });
    return { run, answers: run.reports<Answer>('answer') };
  }

  /** Each case is some headers, the status that they should get, and what they are. */
  async function expectStatuses(cases: [Post['headers'], number, string][]) {
    const { run, answers } = await send(
      'quick',
      ...cases.map(([each]) => each),
    );
    for (const [id, [sent, status, what]] of cases.entries()) {
      const { challenge, messages, ...seen } = answers[id] ?? {};
      const about = (fault: string) => ({
        summary: `A request with ${what} ${fault}.`,
        sent,
      });
      run.expect(seen, { status }, about('got the wrong status'));
      if (status === 200) {
        run.expect(messages, [{ echo: { item } }], about('got no reply'));
      } else if (run.reports('ran').includes(id)) {
        run.fail(about('was refused, but its tool ran all the same'));
      }
      if (status === 401) {
        run.expect(challenge, /^Bearer/i, about('got no WWW-Authenticate'));
      }
    }
  }
  return { origin, token, item, signed, send, post, expectStatuses };
}

export default [
  check('refuses a foreign Origin, and no other caller', (kit) => {
    const { origin, signed, expectStatuses } = setUp(kit);
    const from = (Origin: string) => ({ ...signed, Origin });
    return expectStatuses([
      [from('https://other.example'), 403, 'a foreign Origin'],
      [from(`${origin}.other.example`), 403, 'a look-alike Origin'],
      [{ Origin: 'null' }, 403, 'a foreign Origin and no token'],
      [from(origin), 200, 'a listed Origin'],
      [signed, 200, 'no Origin'],
    ]);
  }),

  check('asks for the bearer token', (kit) => {
    const { token, signed, expectStatuses } = setUp(kit);
    return expectStatuses([
      [{}, 401, 'no token'],
      [
        { Authorization: `Bearer ${kit.random.word(11)}!` },
        401,
        'a wrong token',
      ],
      [{ Authorization: `Bearer ${token}x` }, 401, 'a token that is too long'],
      [signed, 200, 'the right token'],
    ]);
  }),

  check('streams progress as it happens, and then the reply', async (kit) => {
    const { item, signed, send } = setUp(kit);
    const { run, answers } = await send('slow', signed);
    const sent =
      'A call whose handler sends two notifications, and then replies';
    const progress = [1, 2].map((progress) => ({ params: { progress } }));
    run.expect(answers[0]?.messages, [...progress, { echo: { item } }], {
      summary: 'The client did not get both notifications and then the reply.',
      sent,
    });
    if (!run.reports('prompt')[0]) {
      run.fail({ summary: 'A notification was held until the reply.', sent });
    }
    if (run.reports('ended').includes(false)) {
      run.fail({ summary: 'The response stayed open after the reply.', sent });
    }
  }),

  check('still answers an unknown method with 404', async (kit) => {
    const { signed, post } = setUp(kit);
    const message = mcpRequest(1, `menu/${kit.random.word()}`) as Request;
    const { run, answers } = await post([{ message, headers: signed }]);
    run.expect(answers[0]?.status, 404, {
      summary: 'The handler replied with -32601, and sent no notification.',
      sent: `A request for ${message.method}`,
    });
  }),

  check('cancels the work when the client hangs up', async (kit) => {
    const { signed, send } = setUp(kit);
    const { run } = await send('endless', signed);
    const [before, after] = run.reports('aborted');
    const describe = (before: unknown, after: unknown) => [
      `While the client waits, signal.aborted is ${before}`,
      `After it has hung up, signal.aborted is ${after}`,
    ];
    run.expect(describe(before, after), describe(false, true), {
      summary: "The handler's signal does not follow the client.",
      sent: 'A call that never finishes, whose client hangs up',
    });
  }),
];
