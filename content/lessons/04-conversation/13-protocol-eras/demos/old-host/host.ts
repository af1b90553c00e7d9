import { spawn } from 'node:child_process';
import { Connection } from './connection.ts';

const server = spawn('node', ['server.ts']);

try {
  await new Connection(server).request('initialize', {
    protocolVersion: '2025-11-25',
    capabilities: {},
    clientInfo: { name: 'old-host', version: '0.4.0' },
  });
} catch (error) {
  console.log(`Could not connect: ${(error as Error).message}`);
}
server.stdin.end();
