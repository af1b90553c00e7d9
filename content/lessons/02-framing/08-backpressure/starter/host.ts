import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { readLines } from './framer.ts';
import { requestMeta } from './mcp.ts';

const server = spawn('node', ['server.ts']);

const _meta = { ...requestMeta, progressToken: 'sales' };
const params = { name: 'export_sales', _meta };
const request = { jsonrpc: '2.0', id: 1, method: 'tools/call', params };
server.stdin.end(`${JSON.stringify(request)}\n`);

let lines = 0;
readLines(server.stdout, () => (lines += 1));
server.stdout.on('end', () => console.log(`Read ${lines} messages`));

// The host is too busy to read until half a second after the export begins.
server.stdout.pause();
await once(server.stderr, 'data');
await sleep(500);
server.stdout.resume();
