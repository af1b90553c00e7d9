import type { Readable } from 'node:stream';
import { check, program, response, scriptedServer } from '@/lib/grade/kit';
import type { Kit, Peer, PlayedRun, Scenario } from '@/lib/grade/kit';

interface Framer {
  readLines(stream: Readable, onLine: (line: string) => void): void;
}

/** Reports each line, and stops once that many newlines have been read. */
function readAll(peer: Peer<{ framer: Framer }>, count: number) {
  const { stdout } = peer.spawn('node', ['server.ts']);
  peer.framer.readLines(stdout, (line) => peer.report('line', line));
  stdout.on('data', async (chunk) => {
    count -= String(chunk).split('\n').length - 1;
    if (count > 0) return;
    await peer.sleep(10); // A framer may finish its work in a promise.
    peer.done();
  });
}

const readingHost = (count: number) =>
  program({ imports: { framer: './framer.ts' }, data: count }, readAll);

/** The server writes the lines in one piece, and then stays alive. */
const sending = (lines: string[], ending = '\n'): Scenario => ({
  host: readingHost(lines.length),
  server: scriptedServer({ steps: [{ write: lines.join(ending) + ending }] }),
});

const lineOf = (dish: string) => JSON.stringify(response(1, { dish }));

const INVISIBLE = { '\r': '<CR>', '\u2028': '<U+2028>', '\u2029': '<U+2029>' };
const reveal = (line: string) =>
  Object.entries(INVISIBLE).reduce(
    (text, [character, name]) => text.replaceAll(character, name),
    line,
  );
const linesSeen = (run: PlayedRun) => run.reports<string>('line').map(reveal);

const tryEverySplit = (
  { everySplit, random }: Kit,
  tail: string,
  ending: string,
) =>
  everySplit({
    stream: 'stdout',
    items: random.words(64).map((word) => lineOf(word + tail)),
    scenario: (lines) => sending(lines, ending),
    seen: linesSeen,
    expected: (line) => line,
  });

export default [
  check('keeps a character whole, wherever a read ends', (kit) =>
    tryEverySplit(kit, 'é€🥐', '\n'),
  ),

  check('takes CRLF for one line ending, wherever a read ends', (kit) =>
    tryEverySplit(kit, '', '\r\n'),
  ),

  check('keeps characters whole, byte by byte', async ({ play, random }) => {
    const lines = [
      lineOf(random.shuffle(['é', '€', '茶', '🥐']).join(random.word(2))),
    ];
    const run = await play({ ...sending(lines), reads: { kind: 'bytes' } });
    run.expect(linesSeen(run), lines, 'Each read held a single byte.');
  }),

  check('ends a line at LF and nowhere else', async ({ play, random }) => {
    const lines = [
      lineOf(random.words(2).join('\u2028')),
      lineOf(random.words(2).join('\u2029')),
      lineOf(random.word()).replace(',', ',\r'),
    ];
    const run = await play(sending(lines));
    run.expect(linesSeen(run), lines.map(reveal), {
      summary:
        'Three lines were sent, with U+2028, U+2029 and a lone CR inside them.',
      sent: lines.map(reveal),
    });
  }),

  check(
    'removes the line ending and nothing else',
    async ({ play, random }) => {
      const lines = [
        ` ${lineOf(random.word())} `,
        `${lineOf(random.word())}\r`,
      ];
      const run = await play(sending(lines, '\r\n'));
      run.expect(
        linesSeen(run),
        lines.map(reveal),
        'One line had a space at each end, and one had an extra CR before its CRLF.',
      );
    },
  ),

  check(
    'hands over nothing that has no LF after it',
    async ({ play, random }) => {
      const whole = lineOf(random.word());
      const write = `${whole}\n${lineOf(random.word()).slice(0, -5)}`;
      const run = await play({
        host: readingHost(2),
        server: scriptedServer({ steps: [{ write }, { exit: 0 }] }),
      });
      run.expect(
        linesSeen(run),
        [whole],
        'The stream ended in the middle of its second line.',
      );
    },
  ),
];
