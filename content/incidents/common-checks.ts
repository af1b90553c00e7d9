import type { Readable } from 'node:stream';
import {
  HANG_UP,
  check,
  program,
  scriptedHost,
  scriptedServer,
  toolCall,
  toolResult,
} from '@/lib/grade/kit';
import type { Kit, Peer, Scenario } from '@/lib/grade/kit';
import type { RequestId } from '@/lib/trace/message';

/** Asks the learner's server for a price under each id, and expects only the replies. */
export async function askPrices({ play, random }: Kit, ids: RequestId[]) {
  const calls = ids.map((id) => ({
    id,
    item: random.pick(['tea', 'espresso', 'croissant']),
  }));
  const run = await play({
    host: scriptedHost([
      ...calls.map(({ id, item }) => ({
        send: toolCall(id, 'get_price', { item }),
      })),
      ...HANG_UP,
    ]),
  });
  run.expectOnlyMessages('stdout');
  for (const { id, item } of calls) {
    const text = new RegExp(`^${item}: \\d`);
    run.expectReply(id, { result: { content: [{ text }] } });
  }
  return run;
}

export const answersCalls = check('answers a standard host', async (kit) => {
  const id = kit.random.int(1, 999);
  await askPrices(kit, [id, id + 1]);
});

interface Reader {
  readMessages(stream: Readable, onMessage: (message: unknown) => void): void;
}

/** Sends a reply for each text in one write, and expects the learner's reader.ts to deliver them. */
export async function expectLinesRead(
  { play }: Kit,
  texts: string[],
  reads: Scenario['reads'],
) {
  const replies = texts.map((text, id) => ({
    jsonrpc: '2.0',
    id,
    result: toolResult(text),
  }));
  const write = replies.map((reply) => `${JSON.stringify(reply)}\n`).join('');
  const run = await play({
    reads,
    server: scriptedServer({ steps: [{ write }, { exit: 0 }] }),
    host: program(
      { imports: { reader: './reader.ts' } },
      ({ reader, spawn, report }: Peer<{ reader: Reader }>) => {
        const { stdout } = spawn('node', ['server.ts']);
        reader.readMessages(stdout, (message) => report('message', message));
      },
    ),
  });
  run.expect(
    run.reports('message'),
    replies,
    'The reader did not deliver what the server wrote.',
  );
}
