import { readLines } from './framer.ts';
import { handleRequest } from './handlers.ts';
import { isRequest, parseMessage } from './json-rpc.ts';
import { openOutput } from './output.ts';

const write = openOutput(process.stdout);
write('');

readLines(process.stdin, async (line) => {
  const message = parseMessage(line);
  if (isRequest(message)) write(JSON.stringify(await handleRequest(message)));
});
