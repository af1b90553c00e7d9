import { spawn } from 'node:child_process';
import { Client } from './client.ts';
import { print } from './print.ts';

const server = spawn('node', ['server.ts']);
server.stderr.resume();
const client = new Client(server);

for (const label of ['First try', 'Second try']) {
  const price = client.callTool('get_price', { item: 'tea' }, 1000);
  if (await print(label, price)) break;
}
client.close();
