import { spawn } from 'node:child_process';
import { requestMeta, type ToolResult } from './mcp.ts';
import { readMessages } from './reader.ts';

const server = spawn('node', ['server.ts']);

readMessages(server.stdout, (message) => {
  const { result } = message as { result: ToolResult };
  console.log(result.content[0]?.text);
});

server.stdin.cork();
for (const [id, item] of ['tea', 'espresso'].entries()) {
  const params = { name: 'get_price', arguments: { item }, _meta: requestMeta };
  const request = { jsonrpc: '2.0', id, method: 'tools/call', params };
  server.stdin.write(`${JSON.stringify(request)}\n`);
}
server.stdin.end();
