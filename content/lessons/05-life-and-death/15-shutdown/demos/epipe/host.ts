import { spawn } from 'node:child_process';
import { requestMeta } from './mcp.ts';
import { writeMessage } from './writer.ts';

const server = spawn('node', ['server.ts']);
server.stderr.resume();
server.on('exit', (code) => console.log(`Exited with code ${code}`));

// The host stops listening, but stays to see what happens.
server.stdout.destroy();
await writeMessage(server.stdin, {
  jsonrpc: '2.0',
  id: 1,
  method: 'tools/call',
  params: {
    name: 'place_order',
    arguments: { item: 'tea' },
    _meta: requestMeta,
  },
});
