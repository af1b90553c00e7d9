import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readLines } from './framer.ts';
import { requestMeta } from './mcp.ts';

const server = spawn('node', ['server.ts']);
const params = {
  name: 'add_review',
  arguments: { text: 'Good tea. '.repeat(1000) },
  _meta: requestMeta,
};
let sent = 0;
let replies = 0;

// The way out: begin to read, half a second after the server has started.
server.stderr.once('data', () => {
  setTimeout(() => {
    console.log(`Stuck after ${sent} of 200 requests. Starting to read.`);
    readLines(server.stdout, () => (replies += 1));
  }, 500);
});
server.on('close', () => console.log(`Read ${replies} replies`));

while (sent < 200) {
  const request = { jsonrpc: '2.0', id: ++sent, method: 'tools/call', params };
  if (!server.stdin.write(`${JSON.stringify(request)}\n`))
    await once(server.stdin, 'drain');
}
server.stdin.end();
