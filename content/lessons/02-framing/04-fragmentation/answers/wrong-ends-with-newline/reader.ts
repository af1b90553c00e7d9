import type { Readable } from 'node:stream';

/** Calls `onMessage` with each JSON message that arrives on the stream. */
export function readMessages(
  stream: Readable,
  onMessage: (message: unknown) => void,
): void {
  let buffer = '';
  stream.setEncoding('utf8');
  stream.on('data', (chunk: string) => {
    buffer += chunk;
    if (!buffer.endsWith('\n')) return;
    for (const line of buffer.trim().split('\n')) onMessage(JSON.parse(line));
    buffer = '';
  });
}
