import type { Writable } from 'node:stream';
import type { Message } from './json-rpc.ts';

let last: Promise<unknown> = Promise.resolve();

/** Each message waits for the one before it, so two writes are safe. */
export function writeMessage(stream: Writable, message: Message) {
  const text = JSON.stringify(message);
  last = last.then(async () => {
    await new Promise((resolve) => stream.write(text, resolve));
    await new Promise((resolve) => stream.write('\n', resolve));
  });
  return last;
}
