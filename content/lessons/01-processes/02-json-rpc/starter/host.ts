import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

const server = spawn('node', ['server.ts']);
server.stderr.resume(); // Read it in the "Server stderr" tab.

createInterface({ input: server.stdout }).on('line', (line) => {
  console.log(line);
});

function send(message: object): void {
  server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
}

send({ id: 1, method: 'get_price', params: { item: 'tea' } });
send({ method: 'set_price', params: { item: 'tea', euros: 2.8 } });
send({ id: 2, method: 'get_wifi_password' });
server.stdin.write('{"jsonrpc":"2.0","id":3,"meth\n'); // Broken on purpose.
send({ id: 4, method: 'get_price', params: { item: 'tea' } });
server.stdin.end();
