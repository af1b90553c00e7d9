import { spawn } from 'node:child_process';

const server = spawn('node', ['server.ts']);
server.stdout.pipe(process.stdout);

const messages = [
  { method: 'set_price', params: { item: 'tea', euros: 2.8 } },
  { id: 8, method: 'get_price', params: { item: 'tea' } },
];
for (const message of messages) {
  server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
}
server.stdin.end();
