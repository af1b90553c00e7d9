import type { Writable } from 'node:stream';
import type { Message } from './json-rpc.ts';

/**
 * Sends one message as one line, in one write, so that nothing can land in the
 * middle of it. JSON.stringify escapes every newline inside a string.
 *
 * The promise settles once the line has left this process. Await it between
 * messages and a slow reader slows you down, instead of filling your memory.
 */
export function writeMessage(
  stream: Writable,
  message: Message,
): Promise<void> {
  return new Promise((resolve, reject) => {
    stream.write(`${JSON.stringify(message)}\n`, (error) =>
      error ? reject(error) : resolve(),
    );
  });
}
