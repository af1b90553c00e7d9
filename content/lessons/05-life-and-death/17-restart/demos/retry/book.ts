import { appendFileSync } from 'node:fs';

export function writeOrder({ item }: Record<string, unknown>): void {
  appendFileSync('orders.txt', `one ${item}\n`);
}
