import { spawn } from 'node:child_process';
import { readLines } from './framer.ts';
import { requestMeta } from './mcp.ts';

const server = spawn('node', ['server.ts']);
let replies = 0;

readLines(server.stdout, (line) => {
  try {
    const { id, method } = JSON.parse(line);
    if (!method) replies += 1;
    console.log(method ? `Notification: ${method}` : `Reply to request ${id}`);
  } catch {
    console.log(`Not JSON: ${line.slice(0, 60)}`);
  }
});
server.on('close', () => console.log(`Got ${replies} of 2 replies`));

function toolCall(id: number, name: string, meta = {}): string {
  const _meta = { ...requestMeta, ...meta };
  const params = { name, arguments: { item: 'tea' }, _meta };
  return JSON.stringify({ jsonrpc: '2.0', id, method: 'tools/call', params });
}

const price = toolCall(1, 'get_price');
const order = toolCall(2, 'place_order', { progressToken: 'my-tea' });
server.stdin.end(`${price}\n${order}\n`);
