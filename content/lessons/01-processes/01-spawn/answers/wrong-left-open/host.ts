import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

const cafe = spawn('node', ['server.ts']);

createInterface({ input: cafe.stdout }).on('line', (answer) => {
  console.log(`The café says: ${answer}`);
  cafe.stdin.end(); // No more questions.
});

cafe.stdin.write('tea\n');

const bakery = spawn('node', ['bakery.ts']);
bakery.stdout.on('data', (answer) => console.log(String(answer)));
bakery.stdin.write('croissant\n');
