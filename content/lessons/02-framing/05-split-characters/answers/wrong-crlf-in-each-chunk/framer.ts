import type { Readable } from 'node:stream';

export function readLines(
  stream: Readable,
  onLine: (line: string) => void,
): void {
  let unfinished = '';
  stream.setEncoding('utf8').on('data', (text: string) => {
    const lines = (unfinished + text.replaceAll('\r\n', '\n')).split('\n');
    unfinished = lines.pop() ?? '';
    for (const line of lines) onLine(line);
  });
}
