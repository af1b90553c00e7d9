import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ByteLog } from '@/lib/trace/byte-log';
import { toBytes } from '@/lib/trace/test-trace';
import { cellsIn, characterAcross } from './byte-cells';

function logOf(data) {
  const log = new ByteLog();
  log.append(toBytes(data));
  return log;
}
const cellsOf = (data) => cellsIn(logOf(data), { start: 0, end: Infinity });

test('gives every invisible character something to draw', () => {
  const glyphs = cellsOf('\ufeffé \x1b\0\x07\u00a0\u2028\r\n').map(({ glyph }) => glyph);
  expect(glyphs).toEqual(['BOM', 'é', '·', '\\e', '\\0', '07', '00a0', 'U+2028', '\\r', '\\n']);
});

test.each([
  ['a stray continuation', [0xa9]],
  ['a cut-off character', [0xe2, 0x82]],
  ['an overlong form', [0xc0, 0xaf]],
  ['a surrogate', [0xed, 0xa0, 0x80]],
])('shows %s byte by byte, and leaves what follows alone', (_name, bytes) => {
  const kinds = cellsOf([...bytes, 0x61]).map(({ kind }) => kind);
  expect(kinds).toEqual([...bytes.map(() => 'invalid'), 'text']);
});

test('takes a real U+FFFD for text', () => {
  expect(cellsOf('\ufffd')).toMatchObject([{ kind: 'text', end: 3 }]);
});

test('finds the character that an edge cuts', () => {
  const cut = [0, 1, 2, 4, 5].map((offset) => characterAcross(logOf('a🎉b'), offset)?.text);
  expect(cut).toEqual([undefined, undefined, '🎉', '🎉', undefined]);
});

test('covers any bytes once, with the same cells wherever the view starts', () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 2 }).map((text) => [...toBytes(text)]),
    fc.array(fc.integer({ min: 0x80, max: 0xff }), { maxLength: 3 }),
  );
  fc.assert(
    fc.property(fc.array(piece), fc.nat(20), (pieces, start) => {
      const bytes = pieces.flat();
      const cells = cellsOf(bytes);
      expect([0, ...cells.map(({ end }) => end)]).toEqual([
        ...cells.map((cell) => cell.start),
        bytes.length,
      ]);
      const later = cellsIn(logOf(bytes), { start, end: Infinity });
      expect(later).toEqual(cells.filter(({ end }) => end > start));
    }),
    { seed: 1, numRuns: 300 },
  );
});
