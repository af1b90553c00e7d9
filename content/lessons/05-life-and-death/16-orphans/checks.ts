import {
  SERVER,
  check,
  scriptedHost,
  toolCall,
  toolResult,
} from '@/lib/grade/kit';
import type { Kit, PlayedRun } from '@/lib/grade/kit';

const PRINTER = `${SERVER}.1`;
const RUNS_FOR_EVER = 'setInterval(() => {}, 1000);';
/** Counted from when all that is left to do is exit. A right answer ends the wait. */
const PATIENCE_MS = 1200;

const printerOf = (run: PlayedRun) => run.trace.processes.get(PRINTER);
const sawEof = (run: PlayedRun) => run.pipe('stdin')?.eofAt !== undefined;

/** The host gets one reply, and then dies without a word. */
async function loseHost(
  { play, random }: Kit,
  printer: string,
  isSettled: (run: PlayedRun) => unknown,
) {
  const id = random.int(1, 999);
  const run = await play({
    // A log line to the dead host would crash the server, and pass for an exit.
    files: {
      'printer.ts': printer,
      'stock.ts': 'export function checkStock() {}',
    },
    host: scriptedHost([
      { send: toolCall(id, 'place_order', { item: 'tea' }) },
      { awaitReply: id },
      { exit: 1 },
    ]),
    until: (run) => run.server?.exit || (sawEof(run) && isSettled(run)),
    lingerMs: PATIENCE_MS,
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
    const { exit } = requirePrinter(run);
    run.expect(
      exit ? 'The printer ended' : 'The printer kept running',
      'The printer ended',
      {
        summary: 'The host died, and the server read EOF on stdin.',
        jump,
      },
    );
  }),
];
