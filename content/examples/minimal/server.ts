import { createInterface } from 'node:readline';

// Just enough of a server for one tool call. Logs go to stderr.
console.error('ready');

function send(message: object) {
  process.stdout.write(JSON.stringify({ jsonrpc: '2.0', ...message }) + '\n');
}

createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) return;

  if (method === 'tools/call') {
    const content = [{ type: 'text', text: `Hello, ${params.arguments.name}` }];
    send({ id, result: { resultType: 'complete', content } });
  } else {
    send({ id, error: { code: -32601, message: 'Method not found' } });
  }
});
