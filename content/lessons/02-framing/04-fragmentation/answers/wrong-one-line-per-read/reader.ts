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
    const end = buffer.indexOf('\n');
    if (end === -1) return;
    onMessage(JSON.parse(buffer.slice(0, end)));
    buffer = buffer.slice(end + 1);
  });
}
