import { spawn } from 'node:child_process';
import type { ChildProcessWithoutNullStreams as Server } from 'node:child_process';
import type { Entry } from './config.ts';

/** What every server gets from this host's own environment. */
const BASE_ENV = { PATH: process.env.PATH, HOME: process.env.HOME };

export async function launch(entry: Entry): Promise<Server> {
  const { command, args = [], cwd } = entry;
  const env = { ...BASE_ENV, ...entry.env };
  try {
    return spawn(command, args, { env, cwd });
  } catch {
    throw new Error(`Could not find ${command} on ${env.PATH}`);
  }
}
