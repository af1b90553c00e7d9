import { spawn } from 'node:child_process';
import { Client } from './client.ts';

const server = spawn('node', ['server.ts']);
const client = new Client(server);

server.on('error', () => console.log('Event: error'));
server.on('exit', () => console.log('Event: exit'));
server.stdout.on('end', () => console.log('Event: end'));

async function call(name: string, item: string, timeoutMs?: number) {
  try {
    const { content } = await client.callTool(name, { item }, timeoutMs);
    console.log(content[0]?.text);
  } catch (error) {
    console.log(`Failed: ${(error as Error).message}`);
  }
}

await call('get_price', 'espresso');

const patience = setTimeout(() => {
  console.log('Two seconds, and no news. Closing stdin to end the run.');
  server.stdin.end();
}, 2000);

console.log('Ordering an espresso');
void call('place_order', 'espresso', 300).then(async () => {
  clearTimeout(patience);
  await call('get_price', 'tea');
  server.stdin.end();
});
