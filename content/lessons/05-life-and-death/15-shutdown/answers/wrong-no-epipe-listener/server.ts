import { readLines } from './framer.ts';
import { failure, isRequest, parseMessage } from './json-rpc.ts';
import type { Message, Response } from './json-rpc.ts';
import { handle } from './kitchen.ts';

async function answer(line: string): Promise<Response | undefined> {
  let message: Message;
  try {
    message = parseMessage(line);
  } catch (error) {
    return failure(undefined, error);
  }
  return isRequest(message) ? handle(message) : undefined;
}

readLines(process.stdin, async (line) => {
  const response = await answer(line);
  if (response) process.stdout.write(`${JSON.stringify(response)}\n`);
});
