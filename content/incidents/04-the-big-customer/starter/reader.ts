import type { Readable } from 'node:stream';

export function readMessages(
  stream: Readable,
  onMessage: (message: unknown) => void,
): void {
  stream.setEncoding('utf8');
  stream.on('data', (text: string) => {
    try {
      onMessage(JSON.parse(text));
    } catch (error) {
      console.log(`Bad message: ${(error as Error).message}`);
    }
  });
}
