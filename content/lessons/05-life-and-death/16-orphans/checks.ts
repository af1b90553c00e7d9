import {
  SERVER,
  check,
  program,
  scriptedHost,
  toolCall,
  toolResult,
} from '@/lib/grade/kit';
import type { Kit, Peer, PlayedRun } from '@/lib/grade/kit';

const PRINTER = `${SERVER}.1`;
const RUNS_FOR_EVER = 'setInterval(() => {}, 1000);';
const ENDING_SIGNALS = ['SIGTERM', 'SIGKILL', 'SIGINT', 'SIGHUP', 'SIGQUIT'];
/** How many of the heartbeats below mean that a server is not going to leave. */
const MOST_HEARTBEATS = 3;

const printerOf = (run: PlayedRun) => run.trace.processes.get(PRINTER);

/** A signal counts from when it is sent: how soon the printer dies is up to the machine. */
const isPrinterEnded = (run: PlayedRun) =>
  printerOf(run)?.exit ||
  run.trace.events.some(
    (event) =>
      event.type === 'signal' &&
      event.process === PRINTER &&
      ENDING_SIGNALS.includes(event.signal),
  );

/** Gets one reply, and dies without a word. The server's stderr outlives it. */
function dieAfterReply({ spawn, onLine, process }: Peer, request: unknown) {
  const server = spawn('node', ['server.ts'], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  server.stdin.on('error', () => {});
  server.stdin.write(`${JSON.stringify(request)}\n`);
  onLine(server.stdout, (json) => json instanceof Object && process.exit(1));
  server.on('exit', () => process.exit(1));
}

/** Runs inside the server, and beats for as long as it lives on after EOF. */
function heartbeat({ process, report, ifKeptAlive }: Peer) {
  const beat = () =>
    ifKeptAlive(500, () => {
      report('alive', 'after EOF');
      beat();
    });
  process.stdin.once('end', beat);
}

/** Ends once the server has gone, or has lived on for too long after `isFree` held. */
async function loseHost(
  { play, random }: Kit,
  printer: string,
  isFree: (run: PlayedRun) => unknown,
) {
  const id = random.int(1, 999);
  const request = toolCall(id, 'place_order', { item: 'tea' });
  let excused = 0;
  const run = await play({
    files: {
      'printer.ts': printer,
      'stock.ts': `${program({}, heartbeat)}\nexport function checkStock() {}`,
    },
    host: program({ data: request }, dieAfterReply),
    until(run) {
      const heartbeats = run.reports('alive').length;
      if (!isFree(run)) excused = heartbeats;
      return run.server?.exit || heartbeats - excused >= MOST_HEARTBEATS;
    },
  });
  run.expectReply(id, { result: toolResult('Order 1: one tea') });
  return run;
}

function requirePrinter(run: PlayedRun) {
  return (
    printerOf(run) ??
    run.fail({
      summary: 'The server never started the printer.',
      expected: 'printer.ts running as its child',
    })
  );
}

const jump = { event: 'exit', process: '1' } as const;

export default [
  check('exits when its host dies', async (kit) => {
    // A printer that leaves at once, so that only the server is judged.
    const run = await loseHost(
      kit,
      '',
      (run) => printerOf(run)?.exit ?? !printerOf(run),
    );
    run.expect(
      run.server?.exit ? 'It exited' : 'It kept running',
      'It exited',
      {
        summary: 'The host died, and the server read EOF on stdin.',
        sent: 'One order, and then EOF',
        jump,
      },
    );
  }),

  check(
    "keeps the printer off the protocol's pipes",
    async ({ play, random }) => {
      const id = random.int(1, 999);
      const run = await play({
        files: { 'printer.ts': RUNS_FOR_EVER },
        host: scriptedHost([
          { send: toolCall(id, 'place_order', { item: 'tea' }) },
          { awaitReply: id },
        ]),
      });
      const held = Object.values(requirePrinter(run).spawn.stdio).map(
        ({ pipe }) => pipe,
      );
      const shared = ['stdin', 'stdout'].filter((stream) =>
        held.includes(`${SERVER}:${stream}`),
      );
      if (shared.length === 0) return;
      run.fail({
        summary: 'The printer holds a pipe that belongs to the protocol.',
        expected: 'Streams of its own, or none',
        seen: `It shares the server's ${shared.join(' and ')}`,
        jump: { event: 'spawn', process: PRINTER },
      });
    },
  ),

  check('takes the printer with it', async (kit) => {
    const run = await loseHost(kit, RUNS_FOR_EVER, () => true);
    requirePrinter(run);
    run.expect(
      isPrinterEnded(run) ? 'The printer ended' : 'The printer kept running',
      'The printer ended',
      {
        summary: 'The host died, and the server read EOF on stdin.',
        sent: 'One order, and then EOF',
        jump,
      },
    );
  }),
];
