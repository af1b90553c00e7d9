import type { Writable } from 'node:stream';
import type { Message } from './json-rpc.ts';

const encode = (message: Message) => JSON.stringify(message);

/** Both the client and the server send through this. */
export function writeMessage(
  stream: Writable,
  message: Message,
): Promise<void> {
  return new Promise((resolve, reject) => {
    const settle = (error?: Error | null) =>
      error ? reject(error) : resolve();
    stream.end(`${encode(message)}\n`, settle);
  });
}
