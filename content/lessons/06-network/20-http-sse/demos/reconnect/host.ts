import { INITIALIZED, initializeParams } from './handshake.ts';
import { startServer } from './start-server.ts';

const server = await startServer();

async function openStream() {
  const reader = (await fetch(server.url)).body!.getReader();
  let text = '';
  const awaitText = async (part: string) => {
    while (!text.includes(part))
      text += Buffer.from((await reader.read()).value!);
  };
  await awaitText('\n\n');
  const endpoint = /data: (.*)/.exec(text)![1]!;
  console.log(`A stream is open. Its endpoint is ${endpoint}`);

  const post = (message: object) =>
    fetch(new URL(endpoint, server.url), {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ jsonrpc: '2.0', ...message }),
    });
  return { awaitText, post, drop: () => reader.cancel() };
}

const first = await openStream();
const hello = initializeParams('2024-11-05');
await first.post({ id: 1, method: 'initialize', params: hello });
await first.awaitText('serverInfo');
await first.post(INITIALIZED);

const params = { name: 'place_order', arguments: { item: 'tea' } };
await first.post({ id: 2, method: 'tools/call', params });
await first.drop();
console.log('The stream has dropped, with an order under way');

const second = await openStream();
const { status } = await first.post({ id: 3, method: 'ping' });
console.log(`The old endpoint answers ${status}`);
await second.drop();
server.stop();
