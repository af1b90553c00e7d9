import { handleRequest } from './handlers.ts';
import { isRequest, parseMessage } from './json-rpc.ts';
import { listen, send } from './transport.ts';

listen(async (text) => {
  const message = parseMessage(text);
  if (!isRequest(message)) return;
  console.error(`Handling ${message.method}`);
  send(await handleRequest(message));
});
console.error('Ready');
