import { basename, resolve } from 'node:path';
import { statSync } from 'node:fs';

const RUNS_NO_SCRIPT_OR_TAKES_A_VALUE = /^(-[a-zA-Z]+|-|--(eval|print|import|require|test)(=.*)?)$/;
// Older versions of Node refuse these flags, and the types are already gone.
const TYPE_STRIPPING_FLAG = /^--experimental-(strip|transform)-types$/;

/**
 * Puts the launcher in front of the script in a `node script.ts` command line. Any other command,
 * and a script that does not exist, is left alone, so that it behaves and fails as it really would.
 */
export function insertLauncher(
  spawn: { file: string; args: string[]; cwd?: string },
  launcher: string[],
): string[] {
  const [argv0 = '', ...args] = spawn.args;
  if (!/^node(\.exe)?$/i.test(basename(spawn.file))) return spawn.args;

  const position = args.findIndex((arg) => !arg.startsWith('-'));
  const script = args[position];
  const flags = args.slice(0, position);
  if (!script || flags.some((flag) => RUNS_NO_SCRIPT_OR_TAKES_A_VALUE.test(flag)))
    return spawn.args;
  if (!statSync(resolve(spawn.cwd ?? '', script), { throwIfNoEntry: false })?.isFile()) {
    return spawn.args;
  }
  const keptFlags = flags.filter((flag) => !TYPE_STRIPPING_FLAG.test(flag));
  return [argv0, ...keptFlags, ...launcher, ...args.slice(position)];
}
