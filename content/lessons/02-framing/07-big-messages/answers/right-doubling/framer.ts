export class LineFramer {
  readonly #limit: number;
  #store = Buffer.alloc(64);
  #used = 0;

  constructor(limit: number) {
    this.#limit = limit;
  }

  push(chunk: Buffer): string[] {
    const lines: string[] = [];
    for (const byte of chunk) {
      if (byte === 0x0a) {
        lines.push(
          this.#store.toString('utf8', 0, this.#used).replace(/\r$/, ''),
        );
        this.#used = 0;
        continue;
      }
      if (this.#used === this.#limit) throw new RangeError('Line too long');
      if (this.#used === this.#store.length) {
        this.#store = Buffer.concat([this.#store], this.#used * 2);
      }
      this.#store[this.#used++] = byte;
    }
    return lines;
  }
}
