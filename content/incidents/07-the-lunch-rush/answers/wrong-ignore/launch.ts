import { spawn } from 'node:child_process';
import type { Server } from './client.ts';

export function launch(script: string): Server {
  const server = spawn('node', [script], { stdio: ['pipe', 'pipe', 'ignore'] });
  server.on('exit', (code, signal) => {
    console.error(`${script} ended (${signal ?? code})`);
  });
  return server;
}
