import { Buffer } from 'node:buffer';
import { closeSync, openSync, readSync, writeSync } from 'node:fs';
import { NEWLINE } from '@/lib/trace/pipe';

/**
 * A file that many processes append lines to. Appends are synchronous and atomic, so the lines are
 * in the order that things happened, survive SIGKILL, and keep no event loop alive.
 */
export function openJournal(path: string): (line: string) => void {
  const fd = openSync(path, 'a');
  // A writer that was killed in mid-line must not take the next line with it.
  return (line) => void writeSync(fd, `\n${line}`);
}

const READ_SIZE = 1024 * 1024;

export class JournalReader {
  #fd: number;
  #position = 0;
  #buffer = Buffer.allocUnsafe(READ_SIZE);
  #unfinished: Buffer[] = [];

  constructor(path: string) {
    this.#fd = openSync(path, 'a+');
  }

  /** The lines that have been completed since the last call. */
  read(): string[] {
    const lines: string[] = [];
    for (let length; (length = this.#fill()) > 0;) {
      const chunk = this.#buffer.subarray(0, length);
      const end = chunk.lastIndexOf(NEWLINE) + 1;
      if (end > 0) {
        const text = Buffer.concat([...this.#unfinished, chunk.subarray(0, end)]).toString();
        for (const line of text.split('\n')) if (line.endsWith('}')) lines.push(line);
        this.#unfinished = [];
      }
      if (end < length) this.#unfinished.push(Buffer.from(chunk.subarray(end)));
      if (length < READ_SIZE) break;
    }
    return lines;
  }

  close(): void {
    closeSync(this.#fd);
  }

  #fill(): number {
    const length = readSync(this.#fd, this.#buffer, 0, READ_SIZE, this.#position);
    this.#position += length;
    return length;
  }
}
