import type { Writable } from 'node:stream';
import type { Message } from './json-rpc.ts';

/** Resolves once the stream has passed the text on. */
function write(stream: Writable, text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    stream.write(text, (error) => (error ? reject(error) : resolve()));
  });
}

export async function writeMessage(
  stream: Writable,
  message: Message,
): Promise<void> {
  await write(stream, JSON.stringify(message, null, 2));
  await write(stream, '\n');
}
