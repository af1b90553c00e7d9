import { SessionClient } from '../../supplied/session-client.ts';
import { startServer } from '../../supplied/start-server.ts';

const server = await startServer();
const client = new SessionClient(server.url, {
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

await client.close();
server.stop();
