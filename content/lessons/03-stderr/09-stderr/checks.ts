import {
  HANG_UP,
  check,
  scriptedHost,
  toolCall,
  toolResult,
} from '@/lib/grade/kit';
import type { Kit } from '@/lib/grade/kit';

/** Places one order, with a till whose words the learner has not seen. */
async function placeOrder({ play, random }: Kit) {
  const id = random.int(1, 999);
  const item = random.pick(['tea', 'espresso', 'croissant']);
  const [banner, sale] = random.words(2).map((word) => `till: ${word}`);
  const run = await play({
    host: scriptedHost([
      { send: toolCall(id, 'place_order', { item }) },
      ...HANG_UP,
    ]),
    files: {
      'till.ts': `console.log('${banner}');
export const ringUp = () => console.info('${sale}');`,
    },
  });
  return { run, id, item, tillLines: [banner!, sale!] };
}

export default [
  check('gets its reply to an order through', async (kit) => {
    const { run, id, item } = await placeOrder(kit);
    const lines = run.lines('stdout');
    const line = lines.findIndex((text) => text.indexOf('{"jsonrpc"') > 0) + 1;
    if (line > 0) {
      run.fail({
        summary:
          'Other text is on the same line as the reply, so no host can read it.',
        expected: 'The reply alone on its line',
        seen: lines[line - 1],
        jump: { line, stream: 'stdout' },
      });
    }
    run.expectReply(id, { result: toolResult(`Order 1: one ${item}`) });
  }),

  check('writes nothing but messages to stdout', async (kit) => {
    const { run } = await placeOrder(kit);
    run.expectOnlyMessages('stdout');
  }),

  check("keeps its own logs and the till's, on stderr", async (kit) => {
    const { run, tillLines } = await placeOrder(kit);
    const stderr = run.text('stderr');
    for (const text of ['Open for orders', 'Brewing', ...tillLines]) {
      if (stderr.includes(text)) continue;
      run.fail({
        summary: `"${text}" never reached stderr.`,
        expected: text,
        seen: stderr,
      });
    }
  }),
];
