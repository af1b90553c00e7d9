import { once } from 'node:events';
import type { Writable } from 'node:stream';
import type { Message } from './json-rpc.ts';

export async function sendAll(stream: Writable, messages: Iterable<Message>) {
  for (const message of messages) {
    const line = `${JSON.stringify(message)}\n`;
    if (!stream.write(line)) await once(stream, 'drain');
  }
}
