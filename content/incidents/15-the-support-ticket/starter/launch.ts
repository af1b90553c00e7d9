import { spawn } from 'node:child_process';
import type { Server } from './client.ts';

export interface Entry {
  script: string;
  env?: Record<string, string>;
}

export function launch(entry: Entry): Server {
  const env = { ...process.env, ...entry.env };
  const server = spawn(process.execPath, [entry.script], { env });
  server.stderr.resume();
  return server;
}
