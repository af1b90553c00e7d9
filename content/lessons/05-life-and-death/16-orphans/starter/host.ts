import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from './client.ts';

const server = spawn('node', ['server.ts'], {
  stdio: ['pipe', 'pipe', 'inherit'],
});

const price = await new Client(server).callTool('get_price', { item: 'tea' });
console.log(price.content[0]?.text);
await sleep(700);

console.log('The host is killed');
process.kill(process.pid, 'SIGKILL');
