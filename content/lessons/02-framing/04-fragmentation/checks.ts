import type { Readable } from 'node:stream';
import {
  check,
  program,
  response,
  scriptedServer,
  toLines,
} from '@/lib/grade/kit';
import type { Peer, Random, Scenario } from '@/lib/grade/kit';

interface Reader {
  readMessages(stream: Readable, onMessage: (message: unknown) => void): void;
}

/** Reports what the reader hands over, and stops once every line has been read. */
async function readAll(peer: Peer<{ reader: Reader }>, count: number) {
  const { stdout } = peer.spawn('node', ['server.ts']);
  peer.reader.readMessages(stdout, (message) =>
    peer.report('message', message),
  );
  stdout.on('data', async (chunk) => {
    count -= String(chunk).split('\n').length - 1;
    if (count > 0) return;
    await peer.sleep(10); // A reader may finish its work in a promise.
    peer.done();
  });
}

/** The server writes the messages in one piece, with any `rest`, and then stays alive. */
const sending = (messages: unknown[], rest = ''): Scenario => ({
  host: program(
    { imports: { reader: './reader.ts' }, data: messages.length },
    readAll,
  ),
  server: scriptedServer({ steps: [{ write: toLines(messages) + rest }] }),
});

const replies = (random: Random, count: number) =>
  random
    .words(count)
    .map((word, index) => response(index + 1, { dish: `${word} tea` }));

export default [
  check(
    'hands over a message as soon as its line is whole',
    async ({ play, random }) => {
      const messages = replies(random, 1);
      const run = await play(sending(messages));
      run.expect(
        run.reports('message'),
        messages,
        'One whole line arrived, and the stream stayed open.',
      );
    },
  ),

  check('joins a message that is cut at any byte', ({ everySplit, random }) =>
    everySplit({
      stream: 'stdout',
      items: replies(random, 60),
      scenario: (messages) => sending(messages),
      seen: (run) => run.reports('message'),
      expected: (message) => message,
    }),
  ),

  check('joins messages that arrive byte by byte', async ({ play, random }) => {
    const messages = replies(random, 2);
    const run = await play({ ...sending(messages), reads: { kind: 'bytes' } });
    run.expect(
      run.reports('message'),
      messages,
      'Each read held a single byte.',
    );
  }),

  check('separates messages that share a read', async ({ play, random }) => {
    const messages = replies(random, random.int(3, 5));
    const run = await play(sending(messages, '{"jsonrpc":'));
    run.expect(run.reports('message'), messages, {
      summary: `${messages.length} messages and the start of another arrived in one read.`,
      jump: { event: 'read', stream: 'stdout' },
    });
  }),
];
