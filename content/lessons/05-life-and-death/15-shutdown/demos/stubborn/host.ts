import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from './client.ts';

const server = spawn('node', ['server.ts']);
await new Client(server).request('server/discover');
server.on('exit', (_code, signal) => console.log(`Ended by ${signal}`));

console.log('Closing stdin');
server.stdin.end();
await sleep(500);

console.log('Sending SIGTERM');
server.kill();
const [answer] = await once(server.stderr, 'data');
console.log(`The server says: ${String(answer).trim()}`);
await sleep(500);

console.log(`server.killed is ${server.killed}. Sending SIGKILL`);
server.kill('SIGKILL');
