import type { ByteLog } from '@/lib/trace/byte-log';
import type { ByteRange } from '@/lib/trace/pipe-state';
import { decodeText } from '@/lib/trace/text';
import { formatHex } from './format';

/** One character, or one byte that belongs to none. */
export interface Cell extends ByteRange {
  kind: 'text' | 'space' | 'newline' | 'invisible' | 'invalid';
  /** The character itself. Empty for an invalid byte. */
  text: string;
  /** What to draw: at most two characters for each byte. */
  glyph: string;
}

const GLYPHS: Record<string, string> = {
  '\n': '\\n',
  '\r': '\\r',
  '\t': '\\t',
  '\0': '\\0',
  '\x1b': '\\e',
  '\ufeff': 'BOM',
};
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Z}\p{Default_Ignorable_Code_Point}]/u;

const isContinuation = (byte = 0): boolean => (byte & 0xc0) === 0x80;
const lengthFrom = (lead: number) => (lead < 0xc0 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4);

function cellFrom(log: ByteLog, start: number): Cell {
  const length = lengthFrom(log.view(start, start + 1)[0] ?? 0);
  const bytes = log.view(start, start + length);
  const text = decodeText(bytes);
  if (text.includes('\ufffd') && formatHex(bytes) !== 'ef bf bd') {
    const glyph = formatHex(bytes.subarray(0, 1));
    return { start, end: start + 1, kind: 'invalid', text: '', glyph };
  }
  const cell = { start, end: start + length, text };
  if (text === ' ') return { ...cell, kind: 'space', glyph: '·' };
  if (!INVISIBLE.test(text)) return { ...cell, kind: 'text', glyph: text };
  const code = (text.codePointAt(0) ?? 0).toString(16).padStart(length === 1 ? 2 : 4, '0');
  const glyph = GLYPHS[text] ?? (length > 2 ? `U+${code.toUpperCase()}` : code);
  return { ...cell, kind: text === '\n' ? 'newline' : 'invisible', glyph };
}

/** The cell that holds the byte at `offset`. */
function cellAt(log: ByteLog, offset: number): Cell {
  const bytes = log.view();
  let lead = offset;
  while (lead > 0 && offset - lead < 3 && isContinuation(bytes[lead])) lead -= 1;
  const cell = cellFrom(log, lead);
  return cell.end > offset ? cell : cellFrom(log, offset);
}

/** The cells that share a byte with the range. They are the same wherever the range starts. */
export function cellsIn(log: ByteLog, { start, end }: ByteRange): Cell[] {
  const cells: Cell[] = [];
  for (let offset = start; offset < Math.min(end, log.length);) {
    const cell = cellAt(log, offset);
    cells.push(cell);
    offset = cell.end;
  }
  return cells;
}

/** The character that an edge before the byte at `offset` would cut in two. */
export function characterAcross(log: ByteLog, offset: number): Cell | undefined {
  if (!isContinuation(log.view(offset, offset + 1)[0])) return undefined;
  const cell = cellAt(log, offset);
  return cell.start < offset ? cell : undefined;
}

/** The first cell in the range that a reader would not see, or not expect. */
export function firstOddCell(log: ByteLog, { start, end }: ByteRange): Cell | undefined {
  const bytes = log.view();
  for (let offset = start; offset < end; offset += 1) {
    const byte = bytes[offset] ?? 0;
    if ((byte >= 0x20 && byte < 0x7f) || byte === 0x0a || byte === 0x09) continue;
    const cell = cellAt(log, offset);
    if (cell.kind !== 'text') return cell;
    offset = cell.end - 1;
  }
  return undefined;
}
