import { SseClient } from '../../supplied/sse-client.ts';
import { startServer } from '../../supplied/start-server.ts';

const server = await startServer();
const client = await SseClient.connect(server.url, {
  onNotification: ({ params }) => console.log(params?.message),
});

console.log(await client.callTool('get_price', { item: 'tea' }));
console.log(
  await client.request('tools/call', {
    name: 'place_order',
    arguments: { item: 'tea' },
    _meta: { progressToken: 'tea' },
  }),
);

client.close();
server.stop();
