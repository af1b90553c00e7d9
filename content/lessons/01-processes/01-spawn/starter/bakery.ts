import { createInterface } from 'node:readline';

createInterface({ input: process.stdin }).on('line', (item) => {
  const stock = item === 'croissant' ? '12 left' : 'sold out';
  process.stdout.write(`${item}: ${stock}\n`);
});
