import { spawn } from 'node:child_process';

const server = spawn('node', ['server.ts']);

server.stderr.once('data', (chunk) => {
  console.log(`The server failed: ${String(chunk).trim()}`);
  server.kill();
});
