import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

const first = spawn('node', ['server.ts']);
const second = spawn('node', ['server.ts']);

for (const cafe of [first, second]) {
  cafe.stdin.write('tea\n');
  const [answer] = await once(createInterface({ input: cafe.stdout }), 'line');
  console.log(`Process ${cafe.pid} says: ${answer}`);
}

first.stdin.end();
second.stdin.end();
