import { spawn } from 'node:child_process';
import { Client } from './client.ts';

const server = spawn('node', ['server.ts']);
server.on('exit', (code) => console.log(`Exited with code ${code}`));

await new Client(server)
  .request('shutdown')
  .catch((error) => console.log(error.message));
server.stdin.end();
