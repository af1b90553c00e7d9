import { spawn } from 'node:child_process';
import type { ChildProcessWithoutNullStreams as Server } from 'node:child_process';
import { stat } from 'node:fs/promises';
import type { Entry } from './config.ts';

/** What every server gets from this host's own environment. */
const BASE_ENV = { PATH: process.env.PATH, HOME: process.env.HOME };

export async function launch(entry: Entry): Promise<Server> {
  const { command, args = [], cwd } = entry;
  const env = Object.assign({}, BASE_ENV, entry.env);
  if (cwd) await stat(cwd);
  return new Promise((resolve, reject) => {
    const child = spawn(command, args, { env, cwd });
    child.on('spawn', () => resolve(child));
    child.on('error', ({ message }) =>
      reject(new Error(`${message} (searched ${env.PATH})`)),
    );
  });
}
