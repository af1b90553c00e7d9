import { spawn } from 'node:child_process';
import { Client } from './client.ts';
import { connect } from './connect.ts';

const server = spawn('node', ['server.ts']);
server.stderr.resume();
const client = new Client(server);

try {
  console.log(`Connected with revision ${await connect(client, 1000)}`);
} catch (error) {
  console.log(`Connecting failed: ${(error as Error).message}`);
}
client.close();
