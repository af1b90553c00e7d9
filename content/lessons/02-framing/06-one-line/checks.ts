import type { Writable } from 'node:stream';
import {
  HANG_UP,
  check,
  mcpRequest,
  program,
  response,
  scriptedHost,
  toolResult,
} from '@/lib/grade/kit';
import type { Kit, Peer } from '@/lib/grade/kit';

interface Writer {
  writeMessage(stream: Writable, message: unknown): unknown;
}

/** Starts every write at the same moment, as busy handlers would. */
function writeAll(
  { writer, process }: Peer<{ writer: Writer }>,
  messages: unknown[],
) {
  for (const message of messages) writer.writeMessage(process.stdout, message);
}

async function expectWritten(
  { play }: Kit,
  messages: unknown[],
  summary: string,
) {
  const run = await play({
    host: scriptedHost(HANG_UP),
    files: {
      'server.ts': program(
        { imports: { writer: './writer.ts' }, data: messages },
        writeAll,
      ),
    },
  });
  const { length } = run.lines('stdout');
  const complaint = {
    summary,
    sent: messages,
    jump: length > 0 ? { line: 1, stream: 'stdout' as const } : undefined,
  };
  run.expect(run.messages('stdout'), messages, {
    ...complaint,
    seen: run.lines('stdout').map((line) => line || '(an empty line)'),
  });
  run.expectOnlyMessages('stdout');
}

export default [
  check('writes a message as one line', (kit) =>
    expectWritten(
      kit,
      [response(kit.random.int(1, 999), toolResult(kit.random.word()))],
      'The message should be on one line, with a newline after it.',
    ),
  ),

  check('leaves the text in a message as it was', (kit) => {
    const [first, second] = kit.random.words(2);
    const text = `${first}  2,50 €\r\n\t"${second}" C:\\new\n`;
    return expectWritten(
      kit,
      [response(1, toolResult(text))],
      'A text with line breaks, tabs and double spaces should arrive unchanged, on one line.',
    );
  }),

  check('keeps simultaneous messages apart, and in order', (kit) =>
    expectWritten(
      kit,
      kit.random
        .words(3)
        .map((word, index) =>
          response(index + 1, { text: word.repeat(index === 1 ? 20_000 : 1) }),
        ),
      'Three calls to writeMessage began at the same moment. Each should get a line of its own.',
    ),
  ),

  check(
    'sends progress and the reply as two good lines',
    async ({ play, random }) => {
      const progressToken = random.word();
      const id = random.int(1, 999);
      const order = mcpRequest(id, 'tools/call', {
        name: 'place_order',
        arguments: { item: 'tea' },
        _meta: { progressToken },
      });
      const run = await play({
        host: scriptedHost([{ send: order }, ...HANG_UP]),
      });
      run.expectOnlyMessages('stdout');
      run.expect(
        run.messages('stdout'),
        [
          { method: 'notifications/progress', params: { progressToken } },
          { id, result: toolResult('Order 1: one tea') },
        ],
        'The order should get a progress notification, and then its reply.',
      );
    },
  ),
];
