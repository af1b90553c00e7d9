import { spawn } from 'node:child_process';
import { readLines } from './framer.ts';
import { requestMeta } from './mcp.ts';
import { writeMessage } from './writer.ts';

const server = spawn('node', ['server.ts']);
server.stderr.resume();

readLines(server.stdout, (line) => {
  if (server.stdin.writableEnded) return;
  try {
    console.log('Received', JSON.parse(line).result.content);
  } catch (error) {
    console.log(`Connection dropped: ${(error as Error).message}`);
  }
  server.stdin.end();
});

await writeMessage(server.stdin, {
  jsonrpc: '2.0',
  id: 1,
  method: 'tools/call',
  params: { name: 'get_price', arguments: { item: 'tea' }, _meta: requestMeta },
});
