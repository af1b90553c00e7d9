import type { Readable } from 'node:stream';

/** Calls `onMessage` with each JSON message that arrives on the stream. */
export function readMessages(
  stream: Readable,
  onMessage: (message: unknown) => void,
): void {
  let unfinished = '';
  stream.setEncoding('utf8');
  stream.on('data', (chunk: string) => {
    const lines = (unfinished + chunk).split('\n');
    // No newline has followed the last piece yet. Often that piece is empty.
    unfinished = lines.pop() ?? '';
    for (const line of lines) onMessage(JSON.parse(line));
  });
}
