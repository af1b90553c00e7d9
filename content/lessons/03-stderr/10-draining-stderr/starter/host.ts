import { spawn } from 'node:child_process';
import { Client } from './client.ts';
import { watchServer } from './watch.ts';

const server = spawn('node', ['server.ts']);
const ended = watchServer(server);
const client = new Client(server);
await client.request('server/discover');

try {
  for (let call = 1; call <= 12; call++) {
    const price = await client.callTool('get_price', { item: 'tea' }, 1500);
    console.log(`${call}. ${price.content[0]?.text}`);
  }
  await client.callTool('place_order', { item: 'tea' });
} catch (error) {
  console.log((error as Error).message);
}
server.kill();

const { failed, log } = await ended;
if (failed) {
  const lastLines = log.trimEnd().split('\n').slice(-3).join('\n');
  console.log(`The server failed. Its log ends:\n${lastLines}`);
}
