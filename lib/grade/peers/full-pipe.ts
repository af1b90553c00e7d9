import { program } from './program';
import type { HostStep } from './scripted-host';

/**
 * Source to add to a module that the server loads. It reports once the server has been waiting for
 * room on stdout, so a server that would exit too soon has done so by then.
 */
export const REPORT_FULL_STDOUT = program({}, ({ process, report, ifKeptAlive }) => {
  const watch = () =>
    ifKeptAlive(50, () => {
      if (process.stdout.writableLength > 0) ifKeptAlive(150, () => report('full'));
      else watch();
    });
  watch();
});

/**
 * The last steps of a host that has paused stdout, with REPORT_FULL_STDOUT in its server. The limit
 * is for a server that cannot report, such as one that blocks in its write.
 */
export const READ_ONCE_FULL: HostStep[] = [
  { awaitStderr: '[check] full', atMostMs: 3000 },
  { resume: 'stdout' },
  { await: 'close' },
];
