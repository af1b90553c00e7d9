import { createInterface } from 'node:readline';
import { answer } from './answer.ts';

createInterface({ input: process.stdin }).on('line', (line) => {
  const response = answer(line);
  if (response) process.stdout.write(`${JSON.stringify(response)}\n`);
});
