import { createInterface } from 'node:readline';

let orders = 0;

createInterface({ input: process.stdin }).on('line', (item) => {
  orders += 1;
  process.stdout.write(`Order ${orders}: one ${item}\n`);
});
