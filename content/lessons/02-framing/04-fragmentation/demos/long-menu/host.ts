import { spawn } from 'node:child_process';
import { requestMeta } from './mcp.ts';

const server = spawn('node', ['server.ts']);

server.stdout.on('data', (chunk: Buffer) => {
  console.log(`Read ${chunk.length} bytes`);
});

const params = { name: 'get_menu', _meta: requestMeta };
const request = { jsonrpc: '2.0', id: 1, method: 'tools/call', params };
server.stdin.end(`${JSON.stringify(request)}\n`);
