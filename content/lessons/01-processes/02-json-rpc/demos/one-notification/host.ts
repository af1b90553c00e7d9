import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

const server = spawn('node', ['server.ts']);

createInterface({ input: server.stdout }).on('line', (line) => {
  console.log(line);
});

const notification = {
  jsonrpc: '2.0',
  method: 'set_price',
  params: { item: 'tea', euros: 2.8 },
};
server.stdin.end(`${JSON.stringify(notification)}\n`);
