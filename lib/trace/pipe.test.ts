import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bytesBy, spansIn } from './pipe';
import { TestTrace } from './test-trace';
import { lineText, pipeText } from './text';

const SEEDED = { seed: 1, numRuns: 300 };
const anyBytes = fc.array(fc.oneof(fc.constantFrom(0x0a, 0x0d, 0xc3), fc.nat(255)), {
  maxLength: 60,
});
const anySizes = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1 });

function chunks(bytes, sizes) {
  const pieces = [];
  for (let start = 0; start < bytes.length; start += pieces.at(-1).length) {
    pieces.push(bytes.slice(start, start + sizes[pieces.length % sizes.length]));
  }
  return pieces;
}

const splitLines = (bytes) =>
  Buffer.from(bytes)
    .toString('latin1')
    .match(/[^\n]*\n|[^\n]+/g) ?? [];

function expectLinesOf(trace, bytes) {
  const pipe = trace.pipe('stdout');
  const seen = pipe.lines.map(({ start, end, terminated, index }) => ({
    text: Buffer.from(pipe.bytes.view(start, end)).toString('latin1'),
    terminated,
    index,
  }));
  expect(seen).toEqual(
    splitLines(bytes).map((text, index) => ({ text, terminated: text.endsWith('\n'), index })),
  );
  const listed = trace.timeline.filter((entry) => entry.pipe === pipe);
  expect(listed.map((line) => pipe.lines.indexOf(line))).toEqual(seen.map(({ index }) => index));
}

describe('lines', () => {
  test('are the same for any bytes, however writes and reads cut and overtake each other', () => {
    const turns = fc.infiniteStream(fc.boolean());
    fc.assert(
      fc.property(anyBytes, anySizes, anySizes, turns, (bytes, writeSizes, readSizes, turn) => {
        const trace = new TestTrace().spawn();
        const [writes, reads] = [chunks(bytes, writeSizes), chunks(bytes, readSizes)];
        for (let waiting = 0; reads.length > 0;) {
          const isWrite = writes.length > 0 && (waiting < reads[0].length || turn.next().value);
          waiting += isWrite ? writes[0].length : -reads[0].length;
          if (isWrite) trace.write('stdout', writes.shift());
          else trace.read('stdout', reads.shift());
        }
        expectLinesOf(trace, bytes);
      }),
      SEEDED,
    );
  });

  test.each(['write', 'read'])('are the same when only each %s is seen', (side) => {
    fc.assert(
      fc.property(anyBytes, anySizes, (bytes, sizes) => {
        const trace = new TestTrace().spawn();
        for (const chunk of chunks(bytes, sizes)) trace[side]('stdout', chunk);
        expectLinesOf(trace, bytes);
      }),
      SEEDED,
    );
  });

  test('keep a byte-order mark and a carriage return', () => {
    const { lines } = new TestTrace().spawn().send('stdout', '\ufeffa\r\n').pipe('stdout');
    expect(lines.map(lineText)).toEqual(['\ufeffa\r']);
  });
});

describe('reads that disagree with the writes', () => {
  test('decide the bytes and the lines, whatever was written', () => {
    fc.assert(
      fc.property(anyBytes, anyBytes, anyBytes, anySizes, (shared, lost, found, sizes) => {
        const trace = new TestTrace().spawn();
        const read = [...shared, 2, ...found];
        for (const chunk of chunks([...shared, 1, ...lost], sizes)) trace.write('stdout', chunk);
        for (const chunk of chunks(read, sizes)) trace.read('stdout', chunk);
        expectLinesOf(trace, read);
      }),
      SEEDED,
    );
  });

  test('keep the writes before the disagreement, and trust none after it', () => {
    const trace = new TestTrace().spawn().write('stderr', 'a\n').write('stderr', 'bbb\nccc\n');
    trace.read('stderr', 'a\nbX\n').write('stderr', 'late\n');
    expect(pipeText(trace.pipe('stderr'))).toBe('a\nbX\n');
    expect(trace.pipe('stderr').writes).toMatchObject([{ start: 0, end: 2 }]);
    expect(trace.serverStderr.map(lineText)).toEqual(['a', 'bX']);
  });
});

test('spans are found by range and by event', () => {
  const { reads } = new TestTrace().spawn().send('stdout', 'abcdef', [2, 4]).pipe('stdout');
  expect(spansIn(reads, 2, 5)).toEqual(reads.slice(1));
  expect([2, 3, 4, 99].map((at) => bytesBy(reads, at))).toEqual([0, 2, 4, 6]);
});
