import { spawn } from 'node:child_process';
import { Client } from './client.ts';
import { stopServer } from './stop.ts';

const server = spawn('node', ['server.ts']);
server.stderr.resume();
const client = new Client(server);
await client.request('server/discover');

client.callTool('place_order', { item: 'tea' }).then(
  (order) => console.log(order.content[0]?.text),
  (error) => console.log(`The order was lost: ${error.message}`),
);

await stopServer(server, 2000);
console.log(`Stopped: ${server.signalCode ?? `code ${server.exitCode}`}`);
