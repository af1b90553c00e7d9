import { spawn } from 'node:child_process';
import { readLines } from './framer.ts';
import { requestMeta } from './mcp.ts';
import { writeMessage } from './writer.ts';

const server = spawn('node', ['server.ts']);

readLines(server.stdout, (line) => {
  const { method, params, result } = JSON.parse(line);
  if (method === 'notifications/progress') {
    console.log(`Brewing: ${params.progress} of ${params.total}`);
    return;
  }
  console.log(result.content[0].text);
  server.stdin.end();
});

await writeMessage(server.stdin, {
  jsonrpc: '2.0',
  id: 0,
  method: 'tools/call',
  params: {
    name: 'place_order',
    arguments: { item: 'espresso' },
    _meta: { ...requestMeta, progressToken: 'order-1' },
  },
});
