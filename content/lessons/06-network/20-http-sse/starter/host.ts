import { connect } from './client.ts';
import { initializeParams } from './handshake.ts';
import { startServer } from './start-server.ts';

const server = await startServer();
const client = await connect(server.url);
try {
  await client.request('initialize', initializeParams('2024-11-05'));
  await client.notify('notifications/initialized');
  const call = { name: 'get_price', arguments: { item: 'café crème' } };
  console.log(await client.request('tools/call', call));
} catch (error) {
  console.log(`Failed: ${(error as Error).message}`);
}
client.close();
server.stop();
