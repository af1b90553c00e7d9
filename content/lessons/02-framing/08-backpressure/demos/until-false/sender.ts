import type { Writable } from 'node:stream';
import type { Message } from './json-rpc.ts';

export async function sendAll(
  stream: Writable,
  messages: Iterable<Message>,
): Promise<void> {
  let count = 0;
  for (const message of messages) {
    count += 1;
    if (!stream.write(`${JSON.stringify(message)}\n`)) break;
  }
  console.error(`Write ${count} returned false, so it was the last`);
}
