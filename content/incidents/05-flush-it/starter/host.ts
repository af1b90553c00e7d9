import { spawn } from 'node:child_process';
import { Client } from './client.ts';
import { print } from './print.ts';

const server = spawn('node', ['server.ts']);
server.stderr.resume();
const client = new Client(server);

await print('Price', client.callTool('get_price', { item: 'tea' }, 1000));
client.close();
