import { readLines } from './framer.ts';
import { handleRequest } from './handlers.ts';
import { isRequest, parseMessage } from './json-rpc.ts';
import { writeMessage } from './writer.ts';

readLines(process.stdin, async (line) => {
  const message = parseMessage(line);
  if (!isRequest(message)) return;
  await writeMessage(process.stdout, await handleRequest(message));
});
