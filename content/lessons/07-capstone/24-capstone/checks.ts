import { HANG_UP, SERVER, check, notification, request } from '@/lib/grade/kit';
import { READ_ONCE_FULL, REPORT_FULL_STDOUT } from '@/lib/grade/kit';
import { scriptedHost, toLines, toolCall, type Kit } from '@/lib/grade/kit';
import { describeReads, type ReadCondition } from '@/lib/trace/read-condition';
import { hostSide } from './checks/host-side';
import { serverSide } from './checks/server-side';

const everyCondition = ({ random }: Kit): ReadCondition[] => [
  { kind: 'character' },
  { kind: 'joined' },
  { kind: 'bytes' },
  { kind: 'fixed', size: random.int(5, 40) },
  { kind: 'random', seed: random.int(1, 999) },
  { kind: 'cut', offset: random.int(1, 60) },
  { kind: 'sweep' },
  { kind: 'natural' },
];

const pastries = ({ random }: Kit) => random.words(3).map((word) => `é${word}`);

/**
 * The official client would wait a minute for a reply that is lost. This host
 * hangs up instead, so it goes first.
 */
async function expectAnswers({ play, random }: Kit) {
  const log = `[loyalty] ${random.word()}`;
  const item = random.pick(['tea', 'espresso', 'croissant']);
  const id = random.int(10, 99);
  const write = toLines([
    notification('notifications/cancelled', { requestId: 999 }),
    toolCall(id, 'place_order', { item }),
    request(id + 1, 'ping'),
  ]);
  const run = await play({
    files: {
      'loyalty.ts': `export const addStamp = () => console.log('${log}');`,
    },
    host: scriptedHost([{ write }, ...HANG_UP]),
    reads: { kind: 'fixed', size: 100, only: 'stdin' },
  });
  run.expectReply(id, {
    result: { content: [{ text: `Order 1: one ${item}` }] },
  });
  run.expectReply(id + 1, {});
  return { run, log };
}

/** The reply quotes the item, so it is too long for the pipe to hold. */
async function expectLongLastReply({ play, random }: Kit) {
  const item = random.word(8).repeat(80_000);
  const run = await play({
    files: {
      'loyalty.ts': `${REPORT_FULL_STDOUT}\nexport function addStamp() {}`,
    },
    host: scriptedHost([
      { pause: 'stdout' },
      { send: toolCall(1, 'place_order', { item }) },
      { close: 'stdin' },
      ...READ_ONCE_FULL,
    ]),
  });
  // The trace holds all that the server wrote, including what never left it.
  if ((run.pipe('stdout')?.reads.at(-1)?.end ?? 0) < item.length) {
    run.fail({
      summary: 'The server exited before its last reply was out.',
      sent: 'A request with a long reply, and then EOF, from a host that is slow to read',
      jump: { event: 'exit' },
    });
  }
}

async function expectOrders(kit: Kit, isLegacy: boolean, reads: ReadCondition) {
  const unknown = `thé ${kit.random.word()}`;
  const items = ['café crème', unknown];
  const run = await kit.play({ ...serverSide({ isLegacy, items }), reads });
  const expected = [
    'Order 1: one café crème',
    `"${unknown}" is not on the menu`,
  ];
  run.expect(run.reports('outcomes')[0], expected, {
    summary: `The official client did not get its two orders through. Reads: ${describeReads(reads)}.`,
  });
}

export default [
  check(
    'your host drives an official server, under every read condition',
    async (kit) => {
      for (const reads of everyCondition(kit)) {
        const items = pastries(kit);
        const run = await kit.play({ ...hostSide({ items }), reads });
        run.expect(
          run.reports('outcomes')[0],
          items.map((item) => `resolved: ${item}`),
          {
            summary: `Three calls at once did not each get their own reply. Reads: ${describeReads(reads)}.`,
          },
        );
      }
    },
  ),

  check(
    "your host reports a crash, with the server's last words",
    async (kit) => {
      for (const status of [kit.random.int(10, 99), 'SIGKILL'] as const) {
        const items = pastries(kit);
        const lastWords = kit.random.word(10);
        const run = await kit.play(
          hostSide({ items, crash: { status, lastWords } }),
        );
        const rejected = new RegExp(
          `^rejected: (?=.*${status})(?=.*${lastWords})`,
          's',
        );
        run.expect(
          run.reports('outcomes')[0],
          [rejected, rejected, `resolved: ${items[2]}`],
          {
            summary: `The server answered the last of three calls, logged "${lastWords}" and ended with status ${status}.`,
            expected: `Two calls rejected, with ${status} and ${lastWords} in the message, and one resolved`,
            jump: { event: 'exit' },
          },
        );
      }
    },
  ),

  check('your host shuts its server down by closing stdin', async (kit) => {
    const run = await kit.play(
      hostSide({ items: [kit.random.word()], close: true }),
    );
    const firstStep = run.trace.events.find(
      (event) =>
        (event.type === 'end' && event.pipe === `${SERVER}:stdin`) ||
        event.type === 'signal',
    );
    if (firstStep?.type !== 'end') {
      run.fail({
        summary: "close() did not begin by closing the server's stdin.",
        sent: 'One reply, after which the check called close()',
        expected: 'The end of stdin',
        seen: firstStep ? 'A signal' : 'Neither that nor a signal',
      });
    }
    if (!run.server?.exit) {
      run.fail({
        summary: 'close() resolved while the server was still running.',
        sent: 'One reply, after which the check called close()',
      });
    }
  }),

  check(
    'your server keeps stdout for replies, and exits at EOF',
    async (kit) => {
      const { run, log } = await expectAnswers(kit);
      run.expectOnlyMessages('stdout');
      run.expect(run.messages('stdout').length, 2, {
        summary: 'A notification and two requests should get two replies.',
      });
      run.expect(run.text('stderr'), new RegExp(log.slice(-6)), {
        summary: "The order's stamp was not logged on stderr.",
        expected: log,
      });
      run.expect(
        run.server?.exit?.code,
        0,
        'The exit code after EOF is wrong.',
      );
      await expectLongLastReply(kit);
    },
  ),

  check(
    'the official client accepts your server under every read condition, and in both eras',
    async (kit) => {
      await expectAnswers(kit);
      for (const [index, reads] of everyCondition(kit).entries()) {
        await expectOrders(kit, index > 0, reads);
      }
    },
  ),
];
