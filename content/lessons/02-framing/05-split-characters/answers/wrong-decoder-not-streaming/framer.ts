import type { Readable } from 'node:stream';

export function readLines(
  stream: Readable,
  onLine: (line: string) => void,
): void {
  const decoder = new TextDecoder();
  let unfinished = '';
  stream.on('data', (chunk: Buffer) => {
    const lines = (unfinished + decoder.decode(chunk)).split(/\r?\n/);
    unfinished = lines.pop() ?? '';
    for (const line of lines) onLine(line);
  });
}
