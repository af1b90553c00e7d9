import { CLI, scratchFolder, timeNode } from './command';
import { medians, type Benchmark } from './measure';

const pair = (notifications: number) => ({
  'host.mjs': `
    import { spawn } from 'node:child_process';
    const server = spawn('node', ['server.mjs']);
    server.stdin.end('{"jsonrpc":"2.0","id":1,"method":"ping"}\\n');
    server.stdout.resume();`,
  'server.mjs': `
    const send = (message) => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }));
    process.stdin.once('data', () => {
      for (let n = 0; n < ${notifications}; n += 1) send({ method: 'tick', params: { n } });
      send({ id: 1, result: {} });
    });`,
});

export default (async function* () {
  for (const [name, count] of [
    ['one request', 0],
    ['100,000 messages', 100_000],
  ] as const) {
    const folder = scratchFolder(pair(count));
    const [value, plain] = await medians(
      5,
      () => timeNode([CLI, 'run', folder, '--time-limit', '120']),
      () => timeNode(['host.mjs'], folder),
    );
    const reference = { name: 'plain Node', value: plain };
    yield { name: `${name}, traced and printed`, value, unit: 'ms', reference };
  }
} satisfies Benchmark);
