import { spawn } from 'node:child_process';
import type { Success } from './json-rpc.ts';
import { requestMeta, type ToolResult } from './mcp.ts';
import { readMessages } from './reader.ts';
import { writeMessage } from './writer.ts';

const server = spawn('node', ['server.ts']);
server.stderr.resume();

readMessages(server.stdout, (message) => {
  const { content } = (message as Success).result as ToolResult;
  console.log(content[0]?.text);
});

await writeMessage(server.stdin, {
  jsonrpc: '2.0',
  id: 1,
  method: 'tools/call',
  params: { name: 'list_specials', _meta: requestMeta },
});
server.stdin.end();
