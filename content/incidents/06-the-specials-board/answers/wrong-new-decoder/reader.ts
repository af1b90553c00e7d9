import type { Readable } from 'node:stream';

export function readMessages(
  stream: Readable,
  onMessage: (message: unknown) => void,
): void {
  let rest = '';
  stream.on('data', (chunk: Buffer) => {
    const text = new TextDecoder().decode(chunk, { stream: true });
    const lines = (rest + text).split('\n');
    rest = lines.pop()!;
    for (const line of lines) onMessage(JSON.parse(line));
  });
}
