import { spawn } from 'node:child_process';
import type { Server } from './client.ts';

export interface Entry {
  script: string;
  env?: Record<string, string>;
}

export function launch(entry: Entry): Server {
  const harmless = Object.entries(process.env).filter(
    ([name]) => !/KEY|SECRET|TOKEN|PASSWORD/.test(name),
  );
  const env = { ...Object.fromEntries(harmless), ...entry.env };
  const server = spawn(process.execPath, [entry.script], { env });
  server.stderr.resume();
  return server;
}
