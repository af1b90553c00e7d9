import { spawn } from 'node:child_process';
import { Client } from './client.ts';

const client = new Client(spawn('node', ['server.ts']));

const price = await client.callTool('get_price', { item: 'tea' });
console.log(price.content[0]?.text);

const started = Date.now();
try {
  const order = await client.callTool('place_order', { item: 'tea' }, 2000);
  console.log(order.content[0]?.text);
} catch (error) {
  const { message } = error as Error;
  console.log(`Failed after ${Date.now() - started} ms: ${message}`);
}
