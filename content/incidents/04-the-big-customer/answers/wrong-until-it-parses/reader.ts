import type { Readable } from 'node:stream';

export function readMessages(
  stream: Readable,
  onMessage: (message: unknown) => void,
): void {
  let held = '';
  stream.setEncoding('utf8');
  stream.on('data', (text: string) => {
    held += text;
    try {
      onMessage(JSON.parse(held));
      held = '';
    } catch {
      // More is on its way.
    }
  });
}
