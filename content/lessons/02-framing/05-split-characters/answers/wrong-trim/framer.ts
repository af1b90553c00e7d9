import type { Readable } from 'node:stream';

export function readLines(
  stream: Readable,
  onLine: (line: string) => void,
): void {
  let unfinished = '';
  stream.setEncoding('utf8').on('data', (text: string) => {
    const lines = (unfinished + text).split('\n');
    unfinished = lines.pop() ?? '';
    for (const line of lines) onLine(line.trim());
  });
}
