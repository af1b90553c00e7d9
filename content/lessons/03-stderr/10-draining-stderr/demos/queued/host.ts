import { spawn } from 'node:child_process';
import { Client } from './client.ts';

const server = spawn('node', ['server.ts']);
const client = new Client(server);

for (let call = 1; call <= 12; call++) {
  const price = await client.callTool('get_price', { item: 'tea' });
  console.log(`${call}. ${price.content[0]?.text}`);
}
server.kill();
