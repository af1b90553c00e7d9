import { handleRequest } from './handlers.ts';
import { addStamp } from './loyalty.ts';

console.log = console.error;

const send = (message: object) =>
  process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);

let text = '';
for await (const chunk of process.stdin.setEncoding('utf8')) {
  const lines = (text + chunk).split('\n');
  text = lines.pop()!;
  for (const request of lines.map((line) => JSON.parse(line))) {
    const { id, params } = request;
    if (id === undefined) continue;
    if (params?.name === 'place_order') addStamp();
    send(await handleRequest(request));
  }
}
