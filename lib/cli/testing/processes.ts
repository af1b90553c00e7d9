import { spawnSync } from 'node:child_process';

/** A process that has exited and not been reaped, as orphans in a container are, counts as gone. */
export function isRunning(pid: number | string): boolean {
  const { stdout } = spawnSync('ps', ['-o', 'stat=', '-p', `${pid}`], { encoding: 'utf8' });
  return /^\s*[^Z\s]/.test(stdout);
}
