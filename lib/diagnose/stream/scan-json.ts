import { NEWLINE } from '@/lib/trace/pipe';

/**
 * `complete`: a value ends at `end`. `open`: the bytes ran out, and more could complete it.
 * `broken`: the byte at `end` rules that out.
 */
export interface Scan {
  status: 'complete' | 'open' | 'broken';
  end: number;
}

const code = (character: string) => character.charCodeAt(0);
export const OPEN_OBJECT = code('{');
const CLOSE_OBJECT = code('}');
export const OPEN_ARRAY = code('[');
export const QUOTE = code('"');
const CLOSE_ARRAY = code(']');
const COLON = code(':');
const COMMA = code(',');
const BACKSLASH = code('\\');
const RETURN = code('\r');

const isSpace = (byte: number | undefined) =>
  byte === 0x20 || byte === NEWLINE || byte === RETURN || byte === 0x09;

export function skipSpace(bytes: Uint8Array, from: number, limit: number): number {
  while (from < limit && isSpace(bytes[from])) from += 1;
  return from;
}

const WORD_BYTES = new Set([...'0123456789+-.Eaeflnrstu'].map(code));
const WORD = /^(?:-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null)$/;
const LONGEST_WORD = 400;
const ESCAPE = /^(?:["\\/bfnrt]|u[\da-fA-F]{4})/;

/** These two give the offset after the token, or the complement of the offset where it breaks. */
function skipWord(bytes: Uint8Array, from: number, limit: number): number {
  let word = '';
  let end = from;
  for (; end < limit && WORD_BYTES.has(bytes[end]!); end += 1) {
    if (word.length > LONGEST_WORD) return ~from;
    word += String.fromCharCode(bytes[end]!);
  }
  if (WORD.test(word)) return end;
  return end === limit ? ~limit : ~from;
}

function skipString(bytes: Uint8Array, from: number, limit: number): number {
  for (let at = from + 1; at < limit; at += 1) {
    const byte = bytes[at]!;
    if (byte === QUOTE) return at + 1;
    if (byte < 0x20 && byte !== NEWLINE && byte !== RETURN) return ~at;
    if (byte !== BACKSLASH) continue;
    at += 1;
    if (bytes[at] === QUOTE || bytes[at] === BACKSLASH) continue;
    const escape = String.fromCharCode(...bytes.subarray(at, Math.min(at + 5, limit)));
    if (!ESCAPE.test(escape)) return at + 5 > limit ? ~limit : ~at;
  }
  return ~limit;
}

/**
 * Finds the end of the JSON value that starts at `from`. JSON.parse cannot say that, nor tell a cut
 * value from a wrong one, and each of its failures costs a thrown error. Unlike JSON.parse, this
 * lets line breaks into strings, so that a message broken by one is still seen as one message.
 */
export function scanJson(bytes: Uint8Array, from: number, limit: number): Scan {
  const closers: number[] = [];
  let wants: 'value' | 'key' | 'colon' | 'comma' = 'value';
  let mayClose = false;

  for (let at = skipSpace(bytes, from, limit); at < limit; at = skipSpace(bytes, at, limit)) {
    const byte = bytes[at];
    const closer = closers[closers.length - 1];
    if (mayClose && byte === closer) {
      closers.pop();
      wants = 'comma';
      at += 1;
    } else if (wants === 'colon' || wants === 'comma') {
      if (byte !== (wants === 'colon' ? COLON : COMMA)) return { status: 'broken', end: at };
      wants = wants === 'comma' && closer === CLOSE_OBJECT ? 'key' : 'value';
      at += 1;
    } else if (wants === 'value' && (byte === OPEN_OBJECT || byte === OPEN_ARRAY)) {
      closers.push(byte === OPEN_OBJECT ? CLOSE_OBJECT : CLOSE_ARRAY);
      wants = byte === OPEN_OBJECT ? 'key' : 'value';
      at += 1;
    } else {
      if (byte === QUOTE) at = skipString(bytes, at, limit);
      else at = wants === 'value' ? skipWord(bytes, at, limit) : ~at;
      if (at < 0) return { status: ~at === limit ? 'open' : 'broken', end: ~at };
      wants = wants === 'key' ? 'colon' : 'comma';
    }
    if (closers.length === 0) return { status: 'complete', end: at };
    mayClose = wants === 'comma' || byte === OPEN_OBJECT || byte === OPEN_ARRAY;
  }
  return { status: 'open', end: limit };
}
