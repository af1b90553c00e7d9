import { fromUint8Array, toUint8Array } from 'js-base64';

/** How one direction spells its bytes as short printable lines, which a terminal leaves alone. */
export interface Spelling {
  /** Keeps a line under 600 characters. A terminal in line mode cuts long ones. */
  maxBytes: number;
  frame: RegExp;
  /** Every character that no frame holds. */
  foreign: RegExp;
  write(bytes: Uint8Array): string;
  read(body: string): Uint8Array;
}

export const TO_PAGE: Spelling = {
  maxBytes: 444,
  frame: /\{([A-Za-z0-9+/]*)\}/g,
  foreign: /[^A-Za-z0-9+/{}]+/g,
  write: (bytes) => `{${fromUint8Array(bytes).replace(/=+$/, '')}}\n`,
  read: (body) => (body.length % 4 === 1 ? new Uint8Array() : toUint8Array(body)),
};

const DIGITS = '!#$%&()*,-.:;?@_';
const PAIRS = [...DIGITS].flatMap((high) => [...DIGITS].map((low) => high + low));

/**
 * Hexadecimal in punctuation. A terminal can echo input into the middle of an output line, and
 * since the two directions share no character, the page can always take the echo out again.
 */
export const TO_RELAY: Spelling = {
  maxBytes: 296,
  frame: /<([!#$%&()*,\-.:;?@_]*)>/g,
  foreign: /[^!#$%&()*,\-.:;?@_<>]+/g,
  write: (bytes) => `<${bytes.reduce((text, byte) => text + PAIRS[byte], '')}>\n`,
  read(body) {
    const digit = (index: number) => DIGITS.indexOf(body.charAt(index));
    return new Uint8Array(body.length >> 1).map((_, i) => digit(2 * i) * 16 + digit(2 * i + 1));
  },
};

export interface Frame {
  /** Counts up from 0 and wraps at 65,536. */
  sequence: number;
  flags: number;
  data: Uint8Array;
}

const SIGNATURE = 0x5a;
export const HEADER_BYTES = 6;

export function writeFrame(spelling: Spelling, { sequence, flags, data }: Frame): string {
  const bytes = new Uint8Array(HEADER_BYTES + data.length);
  bytes.set([SIGNATURE, flags, sequence >> 8, sequence, data.length >> 8, data.length]);
  bytes.set(data, HEADER_BYTES);
  return spelling.write(bytes);
}

/** Gives undefined for text that only looks like a frame, or that lost or gained characters. */
function readFrame(spelling: Spelling, body: string): Frame | undefined {
  const bytes = spelling.read(body);
  const wordAt = (index: number) => (bytes[index] ?? 0) * 256 + (bytes[index + 1] ?? 0);
  if (bytes[0] !== SIGNATURE || wordAt(4) !== bytes.length - HEADER_BYTES) return undefined;
  return { flags: bytes[1] ?? 0, sequence: wordAt(2), data: bytes.subarray(HEADER_BYTES) };
}

// eslint-disable-next-line no-control-regex
const ANSI_ESCAPE = /\x1b\[[0-?]*[ -/]*[@-~]/g;
const LONGEST_KEPT = 4096;

/** Finds the frames in whatever a terminal delivers, in constant memory. */
export class FrameReader {
  #spelling: Spelling;
  #unfinishedLine = '';
  #unfinishedFrame = '';
  #recent = '';

  constructor(spelling: Spelling) {
    this.#spelling = spelling;
  }

  read(chunk: string): Frame[] {
    this.#recent = (this.#recent + chunk).slice(-LONGEST_KEPT);
    // Only whole lines are cleaned, since a chunk can end inside an escape sequence.
    const raw = this.#unfinishedLine + chunk;
    const lineEnd = raw.lastIndexOf('\n') + 1;
    this.#unfinishedLine = raw.slice(lineEnd).slice(-LONGEST_KEPT);
    const lines = raw.slice(0, lineEnd).replace(ANSI_ESCAPE, '');
    const text = this.#unfinishedFrame + lines.replace(this.#spelling.foreign, '');

    const frames: Frame[] = [];
    let end = 0;
    for (const match of text.matchAll(this.#spelling.frame)) {
      const frame = readFrame(this.#spelling, match[1] ?? '');
      if (frame) frames.push(frame);
      end = match.index + match[0].length;
    }
    this.#unfinishedFrame = text.slice(end).slice(-LONGEST_KEPT);
    return frames;
  }

  /** The latest lines that were no frames, such as a crash report. */
  get noise(): string {
    const lines = this.#recent.replace(ANSI_ESCAPE, '').split(/[\r\n]+/);
    if (this.#recent.length === LONGEST_KEPT) lines.shift();
    return lines.filter((line) => !/^([{<]\S*)?$/.test(line)).join('\n');
  }
}
