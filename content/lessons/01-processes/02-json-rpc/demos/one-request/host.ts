import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

const server = spawn('node', ['server.ts']);

createInterface({ input: server.stdout }).on('line', (line) => {
  console.log(line);
});

const request = {
  jsonrpc: '2.0',
  id: 7,
  method: 'get_price',
  params: { item: 'tea' },
};
server.stdin.end(`${JSON.stringify(request)}\n`);
