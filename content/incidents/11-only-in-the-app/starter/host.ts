import { spawn } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { Client } from './client.ts';
import { print } from './print.ts';

mkdirSync('session', { recursive: true });
const server = spawn('node', [resolve('server.ts')], { cwd: 'session' });
server.stderr.resume();
const client = new Client(server);

await print('Price', client.callTool('get_price', { item: 'tea' }));
client.close();
