import { spawn } from 'node:child_process';
import { Client } from './client.ts';

const server = spawn('node', ['server.ts']);
const client = new Client(server);

let received = 0;
server.stdout.on('data', (chunk) => (received += chunk.length));

await client
  .callTool('get_receipts')
  .catch((error) => console.log(error.message));
console.log(`Received ${Math.round(received / 1000)} kB of 4000`);
