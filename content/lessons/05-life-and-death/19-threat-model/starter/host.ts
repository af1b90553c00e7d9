import { spawn } from 'node:child_process';
import { Client } from './client.ts';
import { environmentFor } from './environment.ts';

// Planted: what a developer's shell might have exported.
process.env.PAYMENTS_KEY = 'fake-payments-key';
process.env.DATABASE_URL = 'postgres://me:fake-password@db.example/shop';
process.env.CAFE_TOKEN = 'fake-cafe-token';

const entry = {
  command: 'node',
  args: ['server.ts'],
  env: { CAFE_TOKEN: '${CAFE_TOKEN}' },
};

const env = environmentFor(entry.env);
const server = spawn(entry.command, entry.args, { env });
server.stderr.resume();

const client = new Client(server);
const price = await client.callTool('get_price', { item: 'tea' });
console.log(price.content[0]?.text);
client.close();
