import {
  HANG_UP,
  READ_ONCE_FULL,
  REPORT_FULL_STDOUT,
  SERVER,
  check,
  scriptedHost,
  toolCall,
} from '@/lib/grade/kit';

/** Stands in for kitchen.ts. Its replies are ready a moment after `cue` resolves. */
const kitchen = (word: string, times: number, cue = 'undefined') => `
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

export async function handle({ id }) {
  await ${cue};
  await sleep(20);
  console.error('ready to serve');
  const content = [{ type: 'text', text: '${word}'.repeat(${times}) }];
  return { jsonrpc: '2.0', id, result: { resultType: 'complete', content } };
}`;

const AT_EOF = `(process.stdin.readableEnded || once(process.stdin, 'end'))`;
const order = (id: number) => ({
  send: toolCall(id, 'place_order', { item: 'tea' }),
});

export const serverChecks = [
  check('finishes its reply after EOF', async ({ play, random }) => {
    const id = random.int(1, 999);
    const run = await play({
      files: {
        'kitchen.ts':
          REPORT_FULL_STDOUT + kitchen(random.word(10), 100_000, AT_EOF),
      },
      host: scriptedHost([
        { pause: 'stdout' },
        order(id),
        { close: 'stdin' },
        ...READ_ONCE_FULL,
      ]),
    });
    const received = run.pipe('stdout')?.reads.at(-1)?.end ?? 0;
    if (!run.reply(id) || received < run.pipe('stdout')!.bytes.length) {
      run.fail({
        summary:
          'The host closed stdin while an order with a 1 MB reply was under way.',
        expected: 'The whole reply, and then the exit',
        seen: received
          ? `The reply was cut off after ${received} bytes`
          : 'No reply',
        jump: { event: 'exit' },
      });
    }
    run.expect(run.server?.exit?.code, 0, 'The exit code is wrong.');
  }),

  check('leaves quietly when nobody is listening', async ({ play, random }) => {
    const run = await play({
      files: { 'kitchen.ts': kitchen(random.word(), 1) },
      host: scriptedHost([
        { close: 'stdout' },
        order(random.int(1, 999)),
        { awaitStderr: 'ready to serve' },
        ...HANG_UP,
      ]),
    });
    run.expectNoCrash(SERVER);
  }),
];
