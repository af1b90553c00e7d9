import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

// The waits are written out here. Working them out is the exercise.
for (const waitMs of [0, 100, 200, 400, 800]) {
  await sleep(waitMs);
  console.log(`Starting, after a wait of ${waitMs} ms`);
  const server = spawn('node', ['server.ts']);
  server.stderr.resume();
  await once(server, 'close');
}
console.log('The café server keeps crashing. See its log.');
