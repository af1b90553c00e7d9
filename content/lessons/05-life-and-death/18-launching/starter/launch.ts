import { spawn } from 'node:child_process';
import type { ChildProcessWithoutNullStreams as Server } from 'node:child_process';
import type { Entry } from './config.ts';

/** What every server gets from this host's own environment. */
const BASE_ENV = { PATH: process.env.PATH, HOME: process.env.HOME };

export async function launch(entry: Entry): Promise<Server> {
  const { command, args = [], cwd } = entry;
  const env = entry.env ?? BASE_ENV;
  return spawn(command, args, { env, cwd });
}
