import {
  READ_ONCE_FULL,
  REPORT_FULL_STDOUT,
  check,
  notification,
  program,
  scriptedHost,
} from '@/lib/grade/kit';
import type { Kit, Peer, Random } from '@/lib/grade/kit';
import { sendToSlowReader } from './slow-reader';
import type { Outcome, Plan, Sender } from './slow-reader';

const sender = './sender.ts';

const sales = (random: Random, count: number, repeats = 1) =>
  random.words(count).map((word, progress) =>
    notification('notifications/progress', {
      progressToken: 'sales',
      progress,
      message: word.repeat(repeats),
    }),
  );

async function sendSlowly({ play, random }: Kit, plan: Partial<Plan> = {}) {
  const data = {
    messages: sales(random, random.int(100, 120)),
    highWaterMark: 1024,
    ...plan,
  };
  const imports = { sender, stream: 'node:stream' };
  const run = await play({
    host: program({ imports, data }, sendToSlowReader),
  });
  const count = data.messages.length;
  const sent = `${count} messages, to a stream with a high-water mark of ${data.highWaterMark} bytes and a late reader`;
  const outcome =
    run.reports<Outcome>('outcome')[0] ??
    run.fail({ summary: 'sendAll did not run to its end.', sent });
  const fail = (summary: string, expected: string, seen: string) =>
    run.fail({ summary, sent, expected, seen });
  return { outcome, count, fail };
}

const describeEnding = ({ ending, error }: Outcome) =>
  `It was ${ending}${error ? `, with ${error}` : ''}`;

export default [
  check('delivers every message once, in order', async ({ play, random }) => {
    const messages = sales(random, 50, 2000);
    const server = program(
      { imports: { sender }, data: messages },
      ({ sender, process }: Peer<{ sender: Sender }>, messages) =>
        sender.sendAll(process.stdout, messages),
    );
    const run = await play({
      host: scriptedHost([{ pause: 'stdout' }, ...READ_ONCE_FULL]),
      files: {
        'watcher.ts': REPORT_FULL_STDOUT,
        'server.ts': `import './watcher.ts';\n${server}`,
      },
    });
    run.expectOnlyMessages('stdout');
    const seen = run.messages('stdout');
    const numbers = (list: typeof seen) =>
      list
        .map(({ params }) => (params as { progress?: number })?.progress)
        .join(' ');
    run.expect(seen, messages, {
      summary:
        'Messages were lost, repeated or changed on the way through a full pipe.',
      sent: `${messages.length} numbered messages of 12 KB`,
      expected: numbers(messages),
      seen: numbers(seen),
    });
  }),

  check('waits while the stream is full', async (kit) => {
    const { outcome, count, fail } = await sendSlowly(kit);
    if (outcome.writesWhenFull > 0) {
      fail(
        'sendAll went on writing after write() had returned false.',
        'No writes while the stream is full',
        `Writes while it was full: ${outcome.writesWhenFull}`,
      );
    }
    if (outcome.takenEarly === count) {
      fail(
        'sendAll took every message before the reader had read one, so they were all in memory.',
        'Messages taken as there is room for them',
        `All ${count} taken at the start`,
      );
    }
  }),

  check(
    'resolves after the last message, and leaves the stream open',
    async (kit) => {
      const { outcome, count, fail } = await sendSlowly(kit);
      if (outcome.ending !== 'resolved') {
        fail(
          'The reader took all that it was given.',
          'The promise resolves',
          describeEnding(outcome),
        );
      }
      if (outcome.linesWhenSettled !== count) {
        fail(
          'The promise resolved at the wrong moment.',
          `After ${count} lines`,
          `After ${outcome.linesWhenSettled}`,
        );
      }
      if (!outcome.isOpen) {
        fail(
          'sendAll ended the stream.',
          'A stream that can take more',
          'It was ended',
        );
      }
    },
  ),

  check('rejects if the stream fails while it waits', async (kit) => {
    const { outcome, fail } = await sendSlowly(kit, { fails: true });
    if (outcome.ending === 'rejected') return;
    fail(
      "The stream emitted 'error', so 'drain' will never come.",
      'The promise rejects',
      describeEnding(outcome),
    );
  }),
];
