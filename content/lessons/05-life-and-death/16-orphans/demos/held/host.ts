import { spawn } from 'node:child_process';
import { Client } from './client.ts';

const server = spawn('node', ['server.ts']);
server.on('exit', () => console.log('The server has exited'));
server.stdout.on('end', () => console.log('EOF on its stdout'));

await new Client(server).request('server/discover');
server.kill('SIGKILL');

setTimeout(() => {
  console.log(`A second later, EOF has come: ${server.stdout.readableEnded}`);
  process.exit();
}, 1000);
