const NEWLINE = 0x0a;

/** Finds the lines in a stream of bytes, however it is cut into chunks. */
export class LineFramer {
  readonly maxLineBytes: number;
  #buffer: Buffer = Buffer.alloc(0);

  constructor(maxLineBytes: number) {
    this.maxLineBytes = maxLineBytes;
  }

  /** Returns the lines that this chunk completes, without their LF or CRLF. */
  push(chunk: Buffer): string[] {
    const lines: string[] = [];
    this.#buffer = Buffer.concat([this.#buffer, chunk]);
    let end: number;
    while ((end = this.#buffer.indexOf(NEWLINE)) !== -1) {
      lines.push(decode(this.#buffer.subarray(0, end)));
      this.#buffer = this.#buffer.subarray(end + 1);
    }
    return lines;
  }
}

function decode(bytes: Buffer): string {
  const line = bytes.toString('utf8');
  return line.endsWith('\r') ? line.slice(0, -1) : line;
}
