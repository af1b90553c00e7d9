import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from './client.ts';
import { writeMessage } from './writer.ts';

const server = spawn('node', ['server.ts']);
const client = new Client(server);
await client.callTool('get_price', { item: 'espresso' });

// The deadline is played by hand here. Building it in is the exercise.
void client.callTool('place_order', { item: 'espresso' });
await sleep(300);
console.log('Host: timed out, cancelling');
await writeMessage(server.stdin, {
  jsonrpc: '2.0',
  method: 'notifications/cancelled',
  params: { requestId: 2, reason: 'No reply within 300 ms' },
});

const price = await client.callTool('get_price', { item: 'tea' });
console.log(price.content[0]?.text);
server.stdin.end();
