import { spawn } from 'node:child_process';
import { readLines } from './framer.ts';

const server = spawn('node', ['server.ts']);
server.stderr.resume();
const send = (message: object) =>
  server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);

readLines(server.stdout, (line) => {
  if (server.stdin.writableEnded) return;
  const { id, result } = JSON.parse(line);
  if (id === 1) {
    console.log(`Connected to ${result.serverInfo.name}`);
    send({ method: 'notifications/initialized' });
    send({ id: 2, method: 'tools/list' });
    return;
  }
  console.log(id === 2 ? 'Ready' : 'Failed: Invalid message');
  server.stdin.end();
});

send({
  id: 1,
  method: 'initialize',
  params: {
    protocolVersion: '2025-11-25',
    capabilities: {},
    clientInfo: { name: 'customer', version: '3.1.0' },
  },
});
