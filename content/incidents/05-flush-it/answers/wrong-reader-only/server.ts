import { readLines } from './framer.ts';
import { handleRequest } from './handlers.ts';
import { isRequest, parseMessage } from './json-rpc.ts';
import { send } from './transport.ts';

readLines(process.stdin, async (text) => {
  const message = parseMessage(text);
  if (!isRequest(message)) return;
  console.error(`Handling ${message.method}`);
  send(await handleRequest(message));
});
console.error('Ready');
