import type { Readable } from 'node:stream';

/** Calls `onMessage` with each JSON message that arrives on the stream. */
export function readMessages(
  stream: Readable,
  onMessage: (message: unknown) => void,
): void {
  let text = '';
  stream.setEncoding('utf8');
  stream.on('data', (chunk: string) => (text += chunk));
  stream.on('end', () => {
    for (const line of text.trim().split('\n')) onMessage(JSON.parse(line));
  });
}
