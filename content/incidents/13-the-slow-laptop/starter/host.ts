import { spawn } from 'node:child_process';
import { Client } from './client.ts';
import { print } from './print.ts';

const server = spawn('node', ['server.ts']);
server.stderr.resume();
const client = new Client(server);

await print('Order', client.callTool('place_order', { item: 'tea' }));
client.close();
console.log('Closing the host');
process.exit(0);
