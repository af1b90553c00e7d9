import { StringDecoder } from 'node:string_decoder';

export class LineFramer {
  readonly #limit: number;
  readonly #decoder = new StringDecoder('utf8');
  #text = '';

  constructor(limit: number) {
    this.#limit = limit;
  }

  push(chunk: Buffer): string[] {
    const lines = (this.#text + this.#decoder.write(chunk)).split('\n');
    if (lines.some((line) => line.length > this.#limit))
      throw new RangeError('Line too long');
    this.#text = lines.pop() ?? '';
    return lines.map((line) => line.replace(/\r$/, ''));
  }
}
