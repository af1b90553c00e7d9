import { check, program, response, scriptedServer } from '@/lib/grade/kit';
import type { Kit, Peer, Scenario } from '@/lib/grade/kit';
import { countWork, type Framer } from './count-work';

/** A linear framer makes a handful of passes. The starter makes about 500. */
const MOST_PASSES = 32;
const CHUNKS = 512;

interface Refusal {
  isRangeError: boolean;
  error: string;
  /** How many bytes the framer had taken before the chunk that it refused. */
  accepted: number;
}

function frameAll(peer: Peer<{ framer: Framer }>, limit: number) {
  const { stdout } = peer.spawn('node', ['server.ts']);
  const framer = new peer.framer.LineFramer(limit);
  let accepted = 0;
  stdout.on('end', peer.done).on('data', (chunk: Buffer) => {
    try {
      for (const line of framer.push(chunk)) peer.report('line', line);
      accepted += chunk.length;
    } catch (error) {
      const isRangeError = error instanceof RangeError;
      peer.report('refusal', { isRangeError, error: String(error), accepted });
      stdout.pause();
      peer.done();
    }
  });
}

async function feed(
  { play }: Kit,
  limit: number,
  write: string,
  reads?: Scenario['reads'],
) {
  const run = await play({
    host: program(
      { imports: { framer: './framer.ts' }, data: limit },
      frameAll,
    ),
    server: scriptedServer({ steps: [{ write }, { exit: 0 }] }),
    reads,
  });
  return { run, refusal: run.reports<Refusal>('refusal')[0] };
}

const lineOf = (text: string) => JSON.stringify(response(1, { text }));
const bytesIn = (text: string) => new TextEncoder().encode(text).length;

async function expectAccepted(kit: Kit, reads?: Scenario['reads']) {
  const times = kit.random.int(2, 6);
  const lines = kit.random
    .words(4)
    .map((word) => lineOf(`${word}é`.repeat(times)));
  const limit = bytesIn(lines[0]!);
  const short = lineOf('tea');
  const { run, refusal } = await feed(
    kit,
    limit,
    `${short}\r\n${lines.join('\n')}\n`,
    reads,
  );
  run.expect(run.reports('line'), [short, ...lines], {
    summary: `The limit was ${limit} bytes, and no line was longer than that.`,
    ...(refusal && { seen: refusal.error }),
  });
}

export default [
  check(
    'refuses a line that never ends, once it passes the limit',
    async (kit) => {
      const limit = kit.random.int(100, 200);
      const text = lineOf(kit.random.word().repeat(100)).slice(0, -3);
      const { run, refusal } = await feed(kit, limit, text, {
        kind: 'fixed',
        size: 16,
      });
      if (refusal?.isRangeError && refusal.accepted <= limit) return;
      run.fail({
        summary: `The limit was ${limit} bytes, and ${text.length} came with no newline.`,
        sent: `${text.slice(0, 60)}…`,
        expected: `A RangeError from the push that brings byte ${limit + 1}`,
        seen: refusal
          ? `${refusal.error}, after ${refusal.accepted} bytes were accepted`
          : 'Nothing was thrown',
      });
    },
  ),

  check('refuses a whole line that is one byte too long', async (kit) => {
    const line = lineOf(
      `${kit.random.word()} ${'é'.repeat(kit.random.int(5, 30))}`,
    );
    const limit = bytesIn(line) - 1;
    const { run, refusal } = await feed(kit, limit, `${line}\n`);
    if (refusal?.isRangeError) return;
    run.fail({
      summary: `The limit was ${limit} bytes. A line of ${limit + 1} bytes (${line.length} characters) came with its newline.`,
      expected: 'A RangeError',
      seen: refusal?.error ?? 'Nothing was thrown',
    });
  }),

  check('accepts lines at the limit that share a read', (kit) =>
    expectAccepted(kit),
  ),

  check('accepts lines at the limit, byte by byte', (kit) =>
    expectAccepted(kit, { kind: 'bytes' }),
  ),

  check(
    'does not go over old bytes again and again',
    async ({ play, random }) => {
      const data = { word: random.word(8), chunks: CHUNKS };
      const run = await play({
        host: program({ imports: { framer: './framer.ts' }, data }, countWork),
      });
      const [work] = run.reports<{ passes: number; isWhole: boolean }>('work');
      const sent = `One line of 128 KiB, in ${CHUNKS} calls to push`;
      if (!work?.isWhole) {
        return run.fail({
          summary: 'The long line did not come out whole.',
          sent,
        });
      }
      if (work.passes <= MOST_PASSES) return;
      run.fail({
        summary:
          'The framer copies or searches the unfinished line at every push.',
        sent,
        expected: `Each byte handled a few times, and at most ${MOST_PASSES}`,
        seen: `Each byte handled about ${work.passes} times`,
      });
    },
  ),
];
