const NEWLINE = 0x0a;

/** Finds the lines in a stream of bytes, however it is cut into chunks. */
export class LineFramer {
  readonly maxLineBytes: number;
  /** The unfinished line. None of these pieces holds a newline. */
  #pieces: Buffer[] = [];
  #length = 0;

  constructor(maxLineBytes: number) {
    this.maxLineBytes = maxLineBytes;
  }

  /** Returns the lines that this chunk completes, without their LF or CRLF. */
  push(chunk: Buffer): string[] {
    const lines: string[] = [];
    let rest = chunk;
    let end: number;
    while ((end = rest.indexOf(NEWLINE)) !== -1) {
      this.#keep(rest.subarray(0, end));
      lines.push(decode(Buffer.concat(this.#pieces)));
      this.#pieces = [];
      rest = rest.subarray(end + 1);
    }
    if (rest.length > 0) this.#keep(rest);
    return lines;
  }

  #keep(piece: Buffer): void {
    this.#length += piece.length;
    if (this.#length > this.maxLineBytes) {
      throw new RangeError(`A line is over ${this.maxLineBytes} bytes long`);
    }
    this.#pieces.push(piece);
  }
}

function decode(bytes: Buffer): string {
  const line = bytes.toString('utf8');
  return line.endsWith('\r') ? line.slice(0, -1) : line;
}
