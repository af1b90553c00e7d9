import { spawn } from 'node:child_process';
import { Client } from './client.ts';

const server = spawn('node', ['server.ts']);
server.on('exit', () => console.log('The server has exited'));
server.stdout.on('end', () => console.log('EOF on its stdout'));

await new Client(server).request('server/discover');
server.kill('SIGKILL');

setTimeout(() => {
  const state = server.stdout.readableEnded ? 'EOF has come' : 'no EOF yet';
  console.log(`A second later: ${state}`);
  process.exit();
}, 1000);
