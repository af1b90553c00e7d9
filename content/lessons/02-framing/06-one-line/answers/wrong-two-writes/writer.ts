import type { Writable } from 'node:stream';
import type { Message } from './json-rpc.ts';

export async function writeMessage(stream: Writable, message: Message) {
  await new Promise((resolve) =>
    stream.write(JSON.stringify(message), resolve),
  );
  stream.write('\n');
}
