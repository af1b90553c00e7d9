import { spawn } from 'node:child_process';
import { supervise } from './supervisor.ts';

let starts = 0;
let endedAt: number | undefined;

function launch() {
  const wait = endedAt ? `, ${Date.now() - endedAt} ms after the crash` : '';
  console.log(`Start ${++starts}${wait}`);

  const server = spawn('node', ['server.ts']);
  server.stderr.resume();
  server.on('close', () => {
    endedAt = Date.now();
    if (starts < 8) return;
    console.log('Pulling the plug');
    process.exit(1);
  });
  return server;
}

supervise(launch, {
  firstDelayMs: 100,
  maxRestarts: 4,
  healthyAfterMs: 10_000,
  onGiveUp: () => console.log('The café server keeps crashing. See its log.'),
});
