import type { Line, Pipe, Span } from '@/lib/trace/pipe';
import { indexAt, spanAt } from '@/lib/trace/pipe-state';
import { characterAcross } from './byte-cells';
import { countOf, formatHex, formatNumber } from './format';

/** What is happening at one place in a pipe, in plain words. */
export interface Note {
  kind: NoteKind;
  title: string;
  body: string;
  /** The edge between two bytes that the note is about. */
  offset: number;
}

/** From the most worth seeing to the least. */
export const NOTE_KINDS = [
  'cut-off',
  'split-character',
  'odd-byte',
  'not-json',
  'split',
  'joined',
  'unread',
  'unfinished',
  'several-writes',
  'plain',
] as const;
export type NoteKind = (typeof NOTE_KINDS)[number];

export const numberOf = (spans: readonly Span[], span: Span): string =>
  formatNumber(indexAt(spans, span.start) + 1);

/** A line that opens like a JSON object is called a message, even before it is whole. */
export const nounFor = ({ pipe, start }: Line): string =>
  pipe.stream !== 'stderr' && pipe.bytes.view(start, start + 1)[0] === 0x7b ? 'message' : 'line';

export function splitCharacterNote(pipe: Pipe, read: Span): Note | undefined {
  const cell = characterAcross(pipe.bytes, read.end);
  if (!cell) return undefined;
  const before = formatHex(pipe.bytes.view(cell.start, read.end));
  const after = formatHex(pipe.bytes.view(read.end, cell.end));
  return {
    kind: 'split-character',
    title: `Read ${numberOf(pipe.reads, read)} ends inside “${cell.glyph}” (${before} | ${after}).`,
    body: 'That is normal on a pipe. Decoded by itself, this chunk loses the character. Keep the bytes until the newline arrives, or use a streaming decoder.',
    offset: read.end,
  };
}

function splitNote(pipe: Pipe, read: Span): Note | undefined {
  const line = spanAt(pipe.lines, read.end - 1);
  if (!line || (line.terminated && line.end === read.end)) return undefined;
  const held = countOf(read.end - line.start, 'byte');
  if (!line.terminated && pipe.eofAt !== undefined) {
    return {
      kind: 'split',
      title: `Read ${numberOf(pipe.reads, read)} ends in a ${nounFor(line)} that never gets its newline.`,
      body: `The reader keeps the ${held} so far and waits, but the stream ends first.`,
      offset: read.end,
    };
  }
  return {
    kind: 'split',
    title: `Read ${numberOf(pipe.reads, read)} ends in the middle of a ${nounFor(line)}.`,
    body: `That is normal: a pipe carries bytes, and a read can end at any of them. The reader has to keep the ${held} so far, and wait for the newline.`,
    offset: read.end,
  };
}

export function joinedNote(pipe: Pipe, read: Span): Note | undefined {
  const firstIndex = indexAt(pipe.lines, read.start);
  const first = pipe.lines[firstIndex];
  const last = spanAt(pipe.lines, read.end - 1);
  if (!first || !last || first === last) return undefined;
  const areWhole = first.start === read.start && last.end === read.end && last.terminated;
  const noun = nounFor(first) === nounFor(last) ? nounFor(first) : 'line';
  const lines = countOf(last.index - firstIndex + 1, noun);
  return {
    kind: 'joined',
    title: `Read ${numberOf(pipe.reads, read)} holds ${areWhole ? lines : `bytes of ${lines}`}.`,
    body: 'That is normal: a read takes whatever is waiting, however it was written. The reader has to split at every newline, not only the first.',
    offset: first.end,
  };
}

export function notesOnRead(pipe: Pipe, read: Span): Note[] {
  const notes = [splitCharacterNote(pipe, read) ?? splitNote(pipe, read), joinedNote(pipe, read)];
  const line = spanAt(pipe.lines, read.end - 1);
  if (notes.some(Boolean) || !line) return notes.filter((note) => !!note);
  const isWhole = line.start === read.start;
  const what = isWhole ? `holds one whole ${nounFor(line)}` : 'brings the newline';
  const body = isWhole
    ? 'The edges happen to line up here. Nothing about a pipe promises that they will.'
    : `With the ${countOf(read.start - line.start, 'byte')} that came before, the ${nounFor(line)} is now whole.`;
  const title = `Read ${numberOf(pipe.reads, read)} ${what}.`;
  return [{ kind: 'plain', title, body, offset: read.end }];
}
