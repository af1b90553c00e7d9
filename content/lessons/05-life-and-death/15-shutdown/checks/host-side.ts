import type { ChildProcess } from 'node:child_process';
import { check, program, scriptedServer } from '@/lib/grade/kit';
import type { Kit, Peer, ServerScript } from '@/lib/grade/kit';

type Stopping = Peer<{
  stop: { stopServer(server: ChildProcess, graceMs: number): Promise<void> };
}>;

interface Plan {
  graceMs: number;
  /** What the server is like. Its waits are timed in the host, so load cannot reorder them. */
  kind: 'polite' | 'stubborn' | 'gone';
}

/** Stops a server, and reports each step that it sees `stopServer` take. */
async function watchStop(peer: Stopping, { graceMs, kind }: Plan) {
  const server = peer.spawn('node', ['server.ts']);
  const closed = new Promise((resolve) => server.on('close', resolve));
  server.stdin.on('error', () => {});
  server.stdout.resume();
  await (kind === 'gone'
    ? closed
    : new Promise((resolve) => server.stderr.once('data', resolve)));

  const started = performance.now();
  const signals: unknown[] = [];
  const isRunning = () => (server.exitCode ?? server.signalCode) === null;
  const isStdinOpen = () =>
    !server.stdin.writableEnded && !server.stdin.destroyed;
  const note = (signal: string | number = 'SIGTERM') => {
    if (signal === 0 || !isRunning()) return;
    const name = { 9: 'SIGKILL', 15: 'SIGTERM' }[signal] ?? signal;
    const isEarly =
      performance.now() - started < signals.push(name) * graceMs - 5;
    const fault = isStdinOpen()
      ? ', with stdin still open'
      : isEarly
        ? ', too early'
        : '';
    peer.report('step', `sent ${name}${fault}`);
  };
  const [killChild, killPid] = [
    server.kill.bind(server),
    peer.process.kill.bind(peer.process),
  ];
  server.kill = (signal) => (note(signal), killChild(signal));
  peer.process.kill = (pid, signal) => (note(signal), killPid(pid, signal));

  const stopped = Promise.resolve(peer.stop.stopServer(server, graceMs)).then(
    () => (isRunning() ? 'resolved before the exit' : 'resolved'),
  );
  const within = (ms: number) =>
    new Promise((resolve) => {
      const timer = setTimeout(resolve, ms, 'still waiting');
      void stopped.then((outcome) => (clearTimeout(timer), resolve(outcome)));
    });

  // One wait for each of the learner's, so that theirs are always due first.
  if (kind === 'stubborn') {
    await within(graceMs + 100);
    await within(graceMs + 100);
  } else await within(50);
  const isLeaving =
    signals.includes('SIGKILL') || (kind !== 'stubborn' && !isStdinOpen());
  if (isLeaving) await closed;
  peer.report('step', await within(100));
  peer.ifKeptAlive(kind === 'polite' ? 250 : 25, peer.done);
}

const stop = ({ play }: Kit, plan: Plan, script: ServerScript) =>
  play({
    host: program({ imports: { stop: './stop.ts' }, data: plan }, watchStop),
    server: scriptedServer(script),
  });

const READY = { log: 'Open for orders' };

export const hostChecks = [
  check('lets a polite server leave by itself', async (kit) => {
    const run = await stop(
      kit,
      { graceMs: 60_000, kind: 'polite' },
      { steps: [READY, { await: 'eof' }, { sleep: 30 }] },
    );
    run.expect(run.reports('step'), ['resolved'], {
      summary:
        'This server exits soon after its stdin is closed, well within graceMs.',
      expected: 'stdin closed, no signal, and resolved after the exit',
    });
    run.expect(
      run.host?.exit ? 'It exited' : 'It kept running',
      'It exited',
      'The server had gone, and the host had nothing left to do. Is a timer still running?',
    );
  }),

  check('sends SIGTERM and then SIGKILL to a stubborn one', async (kit) => {
    const graceMs = kit.random.int(50, 80);
    const run = await stop(
      kit,
      { graceMs, kind: 'stubborn' },
      { steps: [READY], ignore: ['eof', 'SIGTERM'] },
    );
    run.expect(
      run.reports('step'),
      ['sent SIGTERM', 'sent SIGKILL', 'resolved'],
      `This server ignores both EOF and SIGTERM, and graceMs is ${graceMs}.`,
    );
  }),

  check('resolves if the server has already gone', async (kit) => {
    for (const end of [{ exit: 0 }, { signal: 'SIGKILL' }] as const) {
      const run = await stop(
        kit,
        { graceMs: 60_000, kind: 'gone' },
        { steps: [end] },
      );
      const how = 'exit' in end ? 'exited with code 0' : 'been killed';
      run.expect(
        run.reports('step'),
        ['resolved'],
        `The server had ${how} before stopServer was called.`,
      );
    }
  }),
];
