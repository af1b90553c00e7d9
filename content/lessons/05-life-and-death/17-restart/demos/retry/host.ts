import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { Client } from './client.ts';

writeFileSync('orders.txt', '');
const order = { item: 'tea' };

for (let attempt = 1; attempt <= 3; attempt++) {
  const client = new Client(spawn('node', ['server.ts', `${attempt}`]));
  try {
    await client.callTool('place_order', order);
    console.log(`Attempt ${attempt} succeeded`);
    break;
  } catch (error) {
    console.log(`Attempt ${attempt} failed: ${(error as Error).message}`);
  } finally {
    client.close();
  }
}

console.log(`The order book:\n${readFileSync('orders.txt', 'utf8').trim()}`);
