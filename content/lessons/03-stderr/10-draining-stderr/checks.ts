import type { ChildProcess } from 'node:child_process';
import { check, program } from '@/lib/grade/kit';
import type { Kit, Peer } from '@/lib/grade/kit';

interface Report {
  failed: boolean;
  log: string;
}
type Watching = Peer<{
  watch: { watchServer(server: ChildProcess): Promise<Report> };
}>;

/** What one server logs, and how it then ends. */
interface Life {
  log: string;
  times?: number;
  /** Holds back the bytes from here on until the host has read the first ones. */
  cut?: number;
  /** The log is still in the pipe when the server exits. */
  isLate?: boolean;
  end: number | 'SIGKILL';
}

async function live({ process, Buffer }: Peer, lives: Life[]) {
  const { log, times = 1, cut = 0, end } = lives[Number(process.argv[2])]!;
  const bytes = Buffer.from(log.repeat(times));
  if (cut) {
    process.stderr.write(bytes.subarray(0, cut));
    await new Promise((resolve) => process.stdin.on('end', resolve).resume());
  }
  process.stderr.write(bytes.subarray(cut), () =>
    end === 'SIGKILL' ? process.kill(process.pid, end) : process.exit(end),
  );
}

async function watchAll(peer: Watching, lives: Life[]) {
  const watchOne = async ({ cut, isLate }: Life, index: number) => {
    const server = peer.spawn('node', ['server.ts', `${index}`]);
    const report = peer.watch.watchServer(server);
    if (cut) server.stderr.once('data', () => server.stdin.end());
    if (isLate) {
      server.stderr.pause();
      server.on('exit', () => setTimeout(() => server.stderr.resume()));
    }
    // Counted in the reader's own process, so a slow machine cannot pass for a stall.
    let fullTicks = 0;
    const ticker = setInterval(() => {
      const { readableLength, readableHighWaterMark } = server.stderr;
      fullTicks = readableLength >= readableHighWaterMark ? fullTicks + 1 : 0;
      if (fullTicks < 5) return;
      peer.report('stalled');
      peer.done();
    }, 40);
    await new Promise((resolve) => server.on('close', resolve));
    clearInterval(ticker);
    return Promise.race([report, peer.sleep(250)]);
  };
  const reports = await Promise.all(lives.map(watchOne));
  // A log that is far too long is cut, to spare the trace.
  for (const each of reports)
    peer.report('report', each && { ...each, log: each.log?.slice(-9999) });
  peer.done();
}

async function watch({ play }: Kit, lives: Life[]) {
  const run = await play({
    host: program({ imports: { watch: './watch.ts' }, data: lives }, watchAll),
    server: program({ data: lives }, live),
  });
  return { run, reports: run.reports<Report | null>('report') };
}

export default [
  check('never keeps a talkative server waiting', async (kit) => {
    const log = `${kit.random.word(999)}\n`;
    const { run, reports } = await watch(kit, [{ log, times: 1000, end: 0 }]);
    const stalled = run.reports('stalled').length > 0;
    if (reports[0]) return;
    run.fail({
      summary: 'The server had 1 MB to write to stderr before it could exit.',
      expected: 'All of it read, and then a report',
      seen: stalled ? 'The pipe filled up, and stayed full' : 'No report',
    });
  }),

  check('keeps the last 2,000 characters', async (kit) => {
    const lines = kit.random.words(200).map((word, n) => `step ${n} ${word}`);
    const log = [...lines, `fatal: ${kit.random.word()}`].join('\n');
    const { run, reports } = await watch(kit, [{ log, isLate: true, end: 1 }]);
    const kept = String(reports[0]?.log ?? '');
    const describe = (text: string) =>
      `${text.length} characters, ending ${JSON.stringify(text.slice(-30))}`;
    run.expect(kept.trim(), log.slice(-2000).trim(), {
      summary: `The server logged ${log.length} characters, with no newline at the end, and exited before they were read.`,
      expected: describe(log.slice(-2000)),
      seen: describe(kept),
    });
  }),

  check('survives a character that is split between reads', async (kit) => {
    const log = `no café crème for ${kit.random.word()}`;
    const cut = log.indexOf('é') + 1;
    const { run, reports } = await watch(kit, [{ log, cut, end: 1 }]);
    run.expect(reports[0]?.log, log, 'The two bytes of é came in two reads.');
  }),

  check('judges the server by how it ends', async (kit) => {
    const code = kit.random.int(1, 99);
    const { run, reports } = await watch(kit, [
      { log: `ERROR: ${kit.random.word()} was busy, tried again\n`, end: 0 },
      { log: '', end: code },
      { log: '', end: 'SIGKILL' },
    ]);
    const cases = [
      'logged an error, exit code 0',
      `silent, exit code ${code}`,
      'silent, SIGKILL',
    ];
    const describe = (verdicts: unknown[]) =>
      cases.map((name, index) => `${name}: failed is ${verdicts[index]}`);
    run.expect(
      describe(reports.map((report) => report?.failed)),
      describe([false, true, true]),
      'Three servers ended in three ways.',
    );
  }),
];
