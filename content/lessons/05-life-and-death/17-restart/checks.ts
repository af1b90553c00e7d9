import type { ChildProcess } from 'node:child_process';
import { check, program, scriptedServer } from '@/lib/grade/kit';
import type { Kit, Peer, PlayedRun } from '@/lib/grade/kit';

type Supervising = Peer<{
  ours: { supervise(launch: () => ChildProcess, policy: object): () => void };
}>;

interface Plan {
  policy: { firstDelayMs: number; maxRestarts: number; healthyAfterMs: number };
  /** How long each server lasts. By default it lasts until its stdin ends. */
  lifeMs?: number;
  stop?: 'running' | 'waiting';
  /** The scenario ends at this start, which is not carried out. */
  lastStart: number;
}

/** With a supervisor that has nothing left to do, this host ends by itself. */
function runSupervisor(peer: Supervising, plan: Plan) {
  let starts = 0;
  let endedAt: number | undefined;

  const launch = () => {
    peer.report('event', 'start');
    if (endedAt) peer.report('wait', performance.now() - endedAt);
    if (++starts === plan.lastStart) peer.process.exit();

    const server = peer.spawn('node', ['server.ts'], {
      stdio: ['pipe', 'ignore', 'ignore'],
    });
    server.on('exit', () => (endedAt = performance.now()));
    // Timed here, and from after the supervisor has read its own clock, so that
    // a slow machine cannot make a server's life seem shorter.
    const crashLater = () =>
      setTimeout(() => server.kill('SIGKILL'), plan.lifeMs);
    if (plan.lifeMs !== undefined) setTimeout(crashLater);
    if (plan.stop === 'waiting')
      server.on('close', () => peer.process.nextTick(stop));
    if (plan.stop === 'running' && starts === 1) {
      peer.process.nextTick(stop);
      setTimeout(() => {
        if (server.stdin.writableEnded || server.stdin.destroyed) return;
        peer.report('event', 'stdin left open');
        peer.done();
      }, 100);
    }
    return server;
  };
  const onGiveUp = () => peer.report('event', 'onGiveUp');
  const stopSupervisor = peer.ours.supervise(launch, {
    ...plan.policy,
    onGiveUp,
  });
  function stop() {
    peer.report('event', 'stop');
    stopSupervisor();
  }
}

const supervise = ({ play }: Kit, plan: Plan) =>
  play({
    host: program(
      { imports: { ours: './supervisor.ts' }, data: plan },
      runSupervisor,
    ),
    server: scriptedServer({}),
  });

const expectEvents = (run: PlayedRun, events: string[], summary: string) =>
  run.expect(run.reports('event').join(', '), events.join(', '), summary);
const starts = (count: number): string[] => Array(count).fill('start');
const NEVER_MS = 600_000;

export default [
  check('doubles the wait after each crash', async (kit) => {
    const firstDelayMs = kit.random.int(15, 20);
    const policy = { firstDelayMs, maxRestarts: 9, healthyAfterMs: NEVER_MS };
    const run = await supervise(kit, { policy, lifeMs: 0, lastStart: 5 });
    const waits = run.reports<number>('wait').map(Math.round);
    const least = [1, 2, 4, 8].map((factor) => factor * firstDelayMs);
    // Timers may fire a millisecond or two early by this clock.
    if (least.every((ms, index) => waits[index]! >= ms - 3)) return;
    run.fail({
      summary: `The server crashed four times in a row, and firstDelayMs is ${firstDelayMs}.`,
      expected: `Waits of at least ${least.join(', ')} ms`,
      seen: waits.length > 0 ? `Waits of ${waits.join(', ')} ms` : 'No restart',
    });
  }),

  check('gives up after maxRestarts', async (kit) => {
    const maxRestarts = kit.random.int(1, 3);
    const policy = { firstDelayMs: 2, maxRestarts, healthyAfterMs: NEVER_MS };
    const run = await supervise(kit, {
      policy,
      lifeMs: 0,
      lastStart: maxRestarts + 2,
    });
    expectEvents(
      run,
      [...starts(maxRestarts + 1), 'onGiveUp'],
      `Every server crashed at once, and maxRestarts is ${maxRestarts}.`,
    );
  }),

  check('forgives a server that stayed up', async (kit) => {
    const policy = { firstDelayMs: 2, maxRestarts: 1, healthyAfterMs: 20 };
    const run = await supervise(kit, { policy, lifeMs: 40, lastStart: 4 });
    expectEvents(
      run,
      starts(4),
      'maxRestarts is 1, but each server outlived healthyAfterMs before it crashed.',
    );
  }),

  check('starts nothing once it is stopped', async (kit) => {
    const policy = {
      firstDelayMs: 100,
      maxRestarts: 3,
      healthyAfterMs: NEVER_MS,
    };
    expectEvents(
      await supervise(kit, { policy, stop: 'running', lastStart: 2 }),
      ['start', 'stop'],
      'The supervisor was stopped while its server was running.',
    );
    expectEvents(
      await supervise(kit, {
        policy,
        stop: 'waiting',
        lifeMs: 0,
        lastStart: 2,
      }),
      ['start', 'stop'],
      'The supervisor was stopped while a restart was waiting.',
    );
  }),
];
