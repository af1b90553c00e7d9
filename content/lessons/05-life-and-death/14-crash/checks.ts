import type * as ClientModule from '@/content/supplied/client.ts';
import {
  HOST,
  check,
  program,
  scriptedServer,
  toolResult,
} from '@/lib/grade/kit';
import type { Kit, Peer, ServerStep } from '@/lib/grade/kit';

interface Plan {
  calls: number;
  /** Lets 'exit' come before the last read, as it may on a busy machine. */
  readLate?: boolean;
  callAgain?: boolean;
}

/** Makes calls, waits for the server to go, and reports what became of each. */
async function makeCalls(
  peer: Peer<{ client: typeof ClientModule }>,
  plan: Plan,
) {
  const server = peer.spawn('node', ['server.ts']);
  const client = new peer.client.Client(server);
  if (plan.readLate)
    server.on('exit', () => server.stdout.resume()).stdout.pause();

  const outcomes: string[] = [];
  const call = async () => {
    const index = outcomes.push('still waiting') - 1;
    try {
      const { content } = await client.callTool('get_price', { item: 'tea' });
      outcomes[index] = `resolved: ${content[0]?.text}`;
    } catch (error) {
      outcomes[index] =
        `rejected: ${error instanceof Error ? error.message : error}`;
    }
  };
  // This timer runs in the client's own process, so a slow machine cannot make it come early.
  const soon = (work: Promise<unknown>) =>
    new Promise((resolve) => {
      const timer = setTimeout(resolve, 250);
      void work.then(() => resolve(clearTimeout(timer)));
    });

  const calls = Promise.all(Array.from({ length: plan.calls }, call));
  await new Promise((resolve) => server.on('close', resolve));
  await soon(calls);
  if (plan.callAgain) await soon(call());
  for (const outcome of outcomes) peer.report('call', outcome);
  peer.ifKeptAlive(outcomes.includes('still waiting') ? 0 : 250, peer.done);
}

/** The server waits for every call, and then takes its last steps. */
const crash = ({ play }: Kit, plan: Plan, ...lastSteps: ServerStep[]) =>
  play({
    host: program(
      { imports: { client: './client.ts' }, data: plan },
      makeCalls,
    ),
    server: scriptedServer({
      steps: [{ awaitRequests: plan.calls }, ...lastSteps],
    }),
  });

const rejectedWith = (reason: number | string) =>
  new RegExp(`rejected: .*${reason}`, 's');
const jump = { event: 'exit' } as const;

export default [
  check('rejects every pending call, with the exit code', async (kit) => {
    const calls = kit.random.int(2, 4);
    const code = kit.random.int(10, 99);
    const run = await crash(kit, { calls }, { exit: code });
    run.expect(run.reports('call'), Array(calls).fill(rejectedWith(code)), {
      summary: `The server exited with code ${code} while ${calls} calls were pending.`,
      expected: `Each call rejected at once, with ${code} in its message`,
      jump,
    });
  }),

  check(
    'names the signal when the server is killed in mid-reply',
    async (kit) => {
      const signal = kit.random.pick(['SIGKILL', 'SIGTERM'] as const);
      const half = {
        reply: toolResult(kit.random.word()),
        cut: kit.random.int(10, 60),
      };
      const run = await crash(kit, { calls: 1 }, half, { signal });
      run.expect(run.reports('call'), [rejectedWith(signal)], {
        summary: `The server wrote part of a reply and was killed by ${signal}.`,
        expected: `The call rejected at once, with ${signal} in its message`,
        jump,
      });
    },
  ),

  check(
    'delivers a reply that was written just before the exit',
    async (kit) => {
      const text = kit.random.word();
      const plan = { calls: 2, readLate: true };
      const run = await crash(
        kit,
        plan,
        { reply: toolResult(text) },
        { exit: 0 },
      );
      run.expect(run.reports('call'), [`resolved: ${text}`, rejectedWith(0)], {
        summary:
          'The server answered the first of two calls and exited with code 0. Its reply was read after the exit.',
        expected: [`resolved: ${text}`, 'rejected, with 0 in its message'],
        jump,
      });
    },
  ),

  check('rejects a call that is made after the crash', async (kit) => {
    const code = kit.random.int(10, 99);
    const run = await crash(kit, { calls: 1, callAgain: true }, { exit: code });
    run.expect(run.reports('call')[1], rejectedWith(code), {
      summary: `A new call was made after the server had exited with code ${code}.`,
      expected: `That call rejected at once, with ${code} in its message`,
      jump,
    });
  }),

  check('leaves no timer to keep the host alive', async (kit) => {
    const run = await crash(kit, { calls: 2 }, { exit: 1 });
    run.expectNoCrash(HOST);
    run.expect(
      run.host?.exit ? 'It exited' : 'It kept running',
      'It exited',
      'The server had gone, and the host had nothing left to do.',
    );
  }),
];
