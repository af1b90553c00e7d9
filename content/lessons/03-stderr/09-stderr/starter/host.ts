import { spawn } from 'node:child_process';
import { Client } from './client.ts';

const server = spawn('node', ['server.ts']);
server.stderr.resume(); // Read in the "Server stderr" tab.
const client = new Client(server);

try {
  const price = await client.callTool('get_price', { item: 'tea' });
  console.log(price.content[0]?.text);
  const order = await client.callTool('place_order', { item: 'tea' }, 2000);
  console.log(order.content[0]?.text);
} catch (error) {
  console.log(`Failed: ${(error as Error).message}`);
}
client.close();
