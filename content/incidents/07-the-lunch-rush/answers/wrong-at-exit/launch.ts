import { spawn } from 'node:child_process';
import type { Server } from './client.ts';

export function launch(script: string): Server {
  const server = spawn('node', [script]);
  server.on('exit', (code, signal) => {
    server.stderr.pipe(process.stderr);
    console.error(`${script} ended (${signal ?? code})`);
  });
  return server;
}
