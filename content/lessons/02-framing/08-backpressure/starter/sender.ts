import type { Writable } from 'node:stream';
import type { Message } from './json-rpc.ts';

/** Writes each message as one line, and leaves the stream open. */
export async function sendAll(
  stream: Writable,
  messages: Iterable<Message>,
): Promise<void> {
  for (const message of messages) {
    stream.write(`${JSON.stringify(message)}\n`);
  }
}
