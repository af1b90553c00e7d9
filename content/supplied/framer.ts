import type { Readable } from 'node:stream';

const NEWLINE = 0x0a;

/** The same limit as the official TypeScript SDK's. */
export const MAX_LINE_BYTES = 10 * 1024 * 1024;

/**
 * Finds the lines in a stream of bytes, however it is cut into chunks.
 *
 * It decodes whole lines only, so a character that is split between chunks
 * survives. It scans each byte once, so a long line takes linear time.
 */
export class LineFramer {
  readonly #maxLineBytes: number;
  #pieces: Buffer[] = [];
  #length = 0;

  constructor(maxLineBytes = MAX_LINE_BYTES) {
    this.#maxLineBytes = maxLineBytes;
  }

  /** How much of an unfinished line is waiting for its newline. */
  get pendingBytes(): number {
    return this.#length;
  }

  /**
   * Returns the lines that this chunk completes, without their LF or CRLF.
   * Throws a RangeError as soon as a line is longer than the limit.
   */
  push(chunk: Buffer): string[] {
    const lines: string[] = [];
    let start = 0;
    let end: number;
    while ((end = chunk.indexOf(NEWLINE, start)) !== -1) {
      this.#keep(chunk.subarray(start, end));
      lines.push(this.#takeLine());
      start = end + 1;
    }
    if (start < chunk.length) this.#keep(chunk.subarray(start));
    return lines;
  }

  #keep(piece: Buffer): void {
    this.#length += piece.length;
    if (this.#length > this.#maxLineBytes) {
      throw new RangeError(`A line is over ${this.#maxLineBytes} bytes long`);
    }
    this.#pieces.push(piece);
  }

  #takeLine(): string {
    const line = Buffer.concat(this.#pieces).toString('utf8');
    this.#pieces = [];
    this.#length = 0;
    return line.endsWith('\r') ? line.slice(0, -1) : line;
  }
}

/**
 * Calls `onLine` for each whole line that is not blank. A line past the limit
 * destroys the stream, which then emits 'error'.
 */
export function readLines(
  stream: Readable,
  onLine: (line: string) => void,
): void {
  const framer = new LineFramer();
  stream.on('data', (chunk: Buffer) => {
    let lines: string[];
    try {
      lines = framer.push(chunk);
    } catch (error) {
      stream.destroy(error as Error);
      return;
    }
    for (const line of lines) if (line !== '') onLine(line);
  });
}
