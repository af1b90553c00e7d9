import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from './client.ts';

const server = spawn('node', ['server.ts']);
const client = new Client(server);
await client.callTool('get_price', { item: 'tea' });

const outcome = await Promise.race([
  client.callTool('place_order', { item: 'tea' }).then(() => 'ordered'),
  sleep(200, 'timed out'),
]);
console.log(`Host: ${outcome}`);
server.stdin.end();
