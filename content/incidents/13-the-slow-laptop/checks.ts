import {
  HANG_UP,
  SERVER,
  check,
  program,
  scriptedHost,
  toolCall,
  toolResult,
} from '@/lib/grade/kit';

/** Runs beside the server, in its process, so that a slow machine slows both alike. */
const watcher = program({}, ({ process, report, done, ifKeptAlive }) => {
  // Long waits pass a thousand times as fast.
  for (const name of ['setInterval', 'setTimeout'] as const) {
    const start = globalThis[name] as (run: () => void, ms: number) => unknown;
    Object.assign(globalThis, {
      [name]: (run: () => void, ms = 0) =>
        start(run, ms >= 10_000 ? ms / 1000 : ms),
    });
  }
  const complain = () => {
    report('alive');
    done();
  };
  process.stdin.on('end', () => ifKeptAlive(300, complain));
});

const files = {
  'watcher.ts': watcher,
  'watched.ts': "import './watcher.ts';\nimport './server.ts';",
};
const WATCHED = { args: ['watched.ts'] };

export default [
  check('is gone once the day is over', async ({ play }) => {
    const run = await play({ files, host: scriptedHost(HANG_UP, WATCHED) });
    run.expect(
      run.reports('alive').length > 0 ? 'It kept running' : 'It exited',
      'It exited',
      {
        summary: 'The host closed stdin.',
        jump: { event: 'eof', stream: 'stdin' },
      },
    );
    run.expectNoCrash(SERVER);
  }),

  check('answers the last order of the day', async ({ play, random }) => {
    const id = random.int(1, 999);
    const run = await play({
      // The order is certain to be under way when stdin ends.
      files: {
        'stock.ts': `export const refreshStock = () => {};
const closing = new Promise((resolve) => process.stdin.on('end', resolve));
export const reserve = () => closing.then(() => new Promise((resolve) => setTimeout(resolve, 50)));`,
      },
      host: scriptedHost([
        { send: toolCall(id, 'place_order', { item: 'tea' }) },
        { close: 'stdin' },
        { awaitReply: id },
      ]),
    });
    run.expectReply(id, { result: toolResult('Order 1: one tea') });
  }),

  check('keeps its stock fresh during the day', async ({ play }) => {
    const stock = `let count = 0;
export const refreshStock = () => console.error(\`Refresh \${++count}\`);
export const reserve = async () => {};
let ticks = 0;
setInterval(() => ++ticks === 8 && console.error('Minutes later'), 30);`;
    const run = await play({
      files: { ...files, 'stock.ts': stock },
      host: scriptedHost(
        [
          { awaitStderr: 'Minutes later' },
          { send: toolCall(1, 'get_price') },
          { awaitReply: 1 },
        ],
        WATCHED,
      ),
    });
    run.expect(run.text('stderr'), /Refresh 2/, {
      summary: 'The stock was not refreshed again.',
      expected: 'A refresh every 30 seconds',
    });
  }),
];
