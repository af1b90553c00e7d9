import { spawn } from 'node:child_process';

const server = spawn('node', ['server.ts']);
server.stderr.resume();

// The mistake that everyone makes first: it takes each read for one message.
server.stdout.once('data', (chunk: Buffer) => {
  try {
    const { result } = JSON.parse(chunk.toString());
    console.log(`2 + 3 = ${result.content[0].text}`);
  } catch (error) {
    console.log(String(error));
  }
  server.stdin.end();
});

server.on('close', (code) => {
  if (code !== 0) console.log(`The server exited with code ${code}`);
});

const params = {
  name: 'add',
  arguments: { a: 2, b: 3 },
  _meta: {
    'io.modelcontextprotocol/protocolVersion': '2026-07-28',
    'io.modelcontextprotocol/clientCapabilities': {},
  },
};
const request = { jsonrpc: '2.0', id: 1, method: 'tools/call', params };
server.stdin.write(JSON.stringify(request) + '\n');
