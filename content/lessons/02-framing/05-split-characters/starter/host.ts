import { spawn } from 'node:child_process';
import { readLines } from './framer.ts';
import { requestMeta } from './mcp.ts';

const server = spawn('node', ['server.ts']);

readLines(server.stdout, (line) => {
  console.log(JSON.parse(line).result.content[0].text);
});

const params = { name: 'get_special', _meta: requestMeta };
const request = { jsonrpc: '2.0', id: 1, method: 'tools/call', params };
server.stdin.end(`${JSON.stringify(request)}\n`);
