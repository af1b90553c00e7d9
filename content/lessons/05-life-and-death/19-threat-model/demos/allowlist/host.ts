import { spawn } from 'node:child_process';
import { Client } from './client.ts';

// Planted: what a developer's shell might have exported.
process.env.PAYMENTS_KEY = 'fake-payments-key';
process.env.DATABASE_URL = 'postgres://me:fake-password@db.example/shop';
process.env.CAFE_TOKEN = 'fake-cafe-token';

// An allowlist, written out for this one server.
const { PATH, HOME, CAFE_TOKEN } = process.env;
const env = { PATH, HOME, CAFE_TOKEN };
const server = spawn('node', ['server.ts'], { env });
server.stderr.resume();

const client = new Client(server);
const price = await client.callTool('get_price', { item: 'tea' });
console.log(price.content[0]?.text);
client.close();
