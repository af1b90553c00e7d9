import type { Moment } from '@/lib/trace/moment';
import { decodeText } from '@/lib/trace/text';
import { firstMismatch } from './match';
import type { PlayedRun } from './played-run';
import type { Scenario } from './scenario';

export interface SplitTest<Item> {
  /** The stream that the learner's code reads. */
  stream: 'stdin' | 'stdout';
  /** One for each line. Line n is cut after byte n, so there must be as many as a line has bytes. */
  items: Item[];
  /** A scenario in which the stream carries one line for each of these items, and nothing else. */
  scenario(items: Item[]): Scenario;
  /** What the learner's code made of the lines, in order. */
  seen(run: PlayedRun): unknown[];
  expected(item: Item): unknown;
}

/** Tries every split point in one run. A failure names the smallest, and shows it on its own. */
export async function everySplit<Item>(
  play: (scenario: Scenario) => Promise<PlayedRun>,
  { stream, items, scenario, seen, expected }: SplitTest<Item>,
): Promise<void> {
  const sweep = await play({ ...scenario(items), reads: { kind: 'sweep', only: stream } });
  const index = firstMismatch(seen(sweep), items.map(expected));
  if (index === -1) return requireFullSweep(sweep, stream, items.length);

  const item = items[index];
  if (item === undefined) {
    return sweep.fail({
      summary: `${items.length} messages were sent, but more came out.`,
      expected: 'Nothing more',
      seen: seen(sweep).slice(index),
    });
  }

  const offset = index + 1;
  const alone = await play({ ...scenario([item]), reads: { kind: 'cut', offset, only: stream } });
  const failsAlone = firstMismatch(seen(alone), [expected(item)]) !== -1;
  const [run, position] = failsAlone ? [alone, 0] : [sweep, index];
  const jump: Moment = failsAlone
    ? { event: 'read', stream, nth: 1 }
    : { line: position + 1, stream };
  const line = run.pipe(stream)?.lines[position];
  const bytes = line?.pipe.bytes.view(line.start, line.end);
  run.fail({
    summary: failsAlone
      ? `A message is lost or damaged when a read ends after its byte ${offset}.`
      : `Message ${offset} of a series is lost or damaged when a read ends after its byte ${offset}.`,
    sent: bytes && [bytes.subarray(0, offset), bytes.subarray(offset)].map(describeRead),
    expected: expected(item),
    seen: failsAlone ? seen(alone) : seen(sweep)[index],
    jump: line && jump,
  });
}

const describeRead = (bytes: Uint8Array, index: number) =>
  `${index === 0 ? 'one read' : 'the next'}: ${decodeText(bytes).replaceAll('\n', '\\n')}`;

function requireFullSweep(run: PlayedRun, stream: 'stdin' | 'stdout', count: number): void {
  const lines = run.pipe(stream)?.lines ?? [];
  const points = Math.max(...lines.map(({ start, end }) => end - start - 1));
  if (count < points) throw new Error(`These lines need ${points} items to try every split.`);
}
