import type { Readable } from 'node:stream';

const NEWLINE = 0x0a;

/** Calls `onLine` with each whole line that arrives on the stream. */
export function readLines(
  stream: Readable,
  onLine: (line: string) => void,
): void {
  let unfinished: Buffer = Buffer.alloc(0);
  stream.on('data', (chunk: Buffer) => {
    unfinished = Buffer.concat([unfinished, chunk]);
    let end: number;
    // In UTF-8 this byte is never part of another character.
    while ((end = unfinished.indexOf(NEWLINE)) !== -1) {
      const line = unfinished.toString('utf8', 0, end);
      unfinished = unfinished.subarray(end + 1);
      onLine(line.endsWith('\r') ? line.slice(0, -1) : line);
    }
  });
}
