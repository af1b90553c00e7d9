import { spawn } from 'node:child_process';
import { readLines } from './framer.ts';
import { requestMeta } from './mcp.ts';

const server = spawn('node', ['server.ts']);

readLines(server.stdout, (line) => {
  console.log(line);
  server.stdin.end();
});

const params = {
  name: 'get_price',
  arguments: { item: 'tea' },
  _meta: requestMeta,
};
const request = { jsonrpc: '2.0', id: 1, method: 'tools/call', params };
server.stdin.write(`${JSON.stringify(request)}\n`);
