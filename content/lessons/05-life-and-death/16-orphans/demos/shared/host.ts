import { spawn } from 'node:child_process';
import { Client } from './client.ts';

const server = spawn('node', ['server.ts'], {
  stdio: ['pipe', 'pipe', 'inherit'],
});

// This host stays, and reads whatever comes, until you press Stop.
const price = await new Client(server).callTool('get_price', { item: 'tea' });
console.log(price.content[0]?.text);
