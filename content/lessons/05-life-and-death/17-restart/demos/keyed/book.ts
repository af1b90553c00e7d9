import { appendFileSync, readFileSync } from 'node:fs';

export function writeOrder({ item, key }: Record<string, unknown>): void {
  const entry = `one ${item} (${key})`;
  const book = readFileSync('orders.txt', 'utf8').split('\n');
  if (!book.includes(entry)) appendFileSync('orders.txt', `${entry}\n`);
}
