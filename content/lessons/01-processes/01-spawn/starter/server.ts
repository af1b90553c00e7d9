import { createInterface } from 'node:readline';

const PRICES = new Map([
  ['tea', '2.50 euros'],
  ['espresso', '2.20 euros'],
]);

createInterface({ input: process.stdin }).on('line', (item) => {
  const price = PRICES.get(item) ?? 'not on the menu';
  process.stdout.write(`${item}: ${price}\n`);
});
