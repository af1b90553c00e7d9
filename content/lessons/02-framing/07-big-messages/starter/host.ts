import { spawn } from 'node:child_process';
import { LineFramer } from './framer.ts';
import { requestMeta } from './mcp.ts';

const MIB = 1024 * 1024;
const server = spawn('node', ['server.ts']);
const framer = new LineFramer(MIB);

for (const [index, name] of ['get_menu', 'export_sales'].entries()) {
  const params = { name, _meta: requestMeta };
  const request = {
    jsonrpc: '2.0',
    id: index + 1,
    method: 'tools/call',
    params,
  };
  server.stdin.write(`${JSON.stringify(request)}\n`);
}
server.stdin.end();

let received = 0;
try {
  for await (const chunk of server.stdout) {
    const before = Math.floor(received / MIB);
    received += chunk.length;
    for (const line of framer.push(chunk)) {
      console.log(`A whole line of ${Math.round(line.length / 1000)} KB`);
    }
    const now = Math.floor(received / MIB);
    if (now > before) console.log(`${now} MiB read so far`);
  }
} catch (error) {
  console.log(`Giving up on this server: ${(error as Error).message}`);
  server.kill();
}
