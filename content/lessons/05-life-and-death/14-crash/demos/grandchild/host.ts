import { spawn } from 'node:child_process';

const server = spawn('node', ['server.ts']);

const started = Date.now();
const note = (event: string) => () =>
  console.log(`${event} after ${Date.now() - started} ms`);

server.stdout.resume().on('end', note('end'));
server.on('exit', note('exit'));
server.on('close', note('close'));
