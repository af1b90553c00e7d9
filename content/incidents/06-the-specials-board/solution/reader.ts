import type { Readable } from 'node:stream';

export function readMessages(
  stream: Readable,
  onMessage: (message: unknown) => void,
): void {
  stream.setEncoding('utf8');
  let rest = '';
  stream.on('data', (chunk: string) => {
    const lines = (rest + chunk).split('\n');
    rest = lines.pop()!;
    for (const line of lines) onMessage(JSON.parse(line));
  });
}
