import { spawn } from 'node:child_process';
import { readLines } from './framer.ts';
import { requestMeta } from './mcp.ts';
import { writeMessage } from './writer.ts';

const server = spawn('node', ['server.ts']);
readLines(server.stdout, (line) =>
  console.log(`Reply to ${JSON.parse(line).id}`),
);

for (const id of [0, 1, 2]) {
  await writeMessage(server.stdin, {
    jsonrpc: '2.0',
    id,
    method: 'tools/call',
    params: {
      name: 'get_price',
      arguments: { item: 'tea' },
      _meta: requestMeta,
    },
  });
}
server.stdin.end();
