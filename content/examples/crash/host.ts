import { spawn } from 'node:child_process';

const server = spawn('node', ['server.ts']);
server.stderr.pipe(process.stderr);

let pending = '';
server.stdout.setEncoding('utf8').on('data', (chunk: string) => {
  const lines = (pending + chunk).split('\n');
  pending = lines.pop() ?? '';
  for (const line of lines) console.log('Reply to', JSON.parse(line).id);
});
server.stdout.on('end', () => {
  if (pending) console.log('EOF in the middle of a message:', pending);
});
server.on('close', (code, signal) => {
  console.log('The server ended with', signal ?? `code ${code}`);
});

const _meta = {
  'io.modelcontextprotocol/protocolVersion': '2026-07-28',
  'io.modelcontextprotocol/clientCapabilities': {},
};
for (const id of [1, 2]) {
  const params = { name: 'report', arguments: {}, _meta };
  const request = { jsonrpc: '2.0', id, method: 'tools/call', params };
  server.stdin.write(JSON.stringify(request) + '\n');
}
