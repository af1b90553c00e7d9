import type { Writable } from 'node:stream';
import type { Message } from './json-rpc.ts';

export async function writeMessage(stream: Writable, message: Message) {
  stream.write(`${JSON.stringify(message, null, 2).replace(/\s+/g, ' ')}\n`);
}
