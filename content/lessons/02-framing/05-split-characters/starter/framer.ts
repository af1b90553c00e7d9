import type { Readable } from 'node:stream';

/** Calls `onLine` with each whole line that arrives on the stream. */
export function readLines(
  stream: Readable,
  onLine: (line: string) => void,
): void {
  let unfinished = '';
  stream.on('data', (chunk: Buffer) => {
    const lines = (unfinished + chunk.toString('utf8')).split('\n');
    unfinished = lines.pop() ?? '';
    for (const line of lines) onLine(line);
  });
}
