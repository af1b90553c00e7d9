// The café server, cut down to what this lesson needs. It has no bug.
import { createInterface } from 'node:readline';
import { textResult } from './mcp.ts';

const PRICES: Record<string, string> = { tea: '2.50', espresso: '2.20' };

const price = (item: string) => `${item}: ${PRICES[item]} euros`;
const menu = () =>
  Array.from({ length: 8000 }, (_, n) => `Blend ${n}: 3.00 euros`).join('\n');

createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, params } = JSON.parse(line);
  const text =
    params.name === 'get_menu' ? menu() : price(params.arguments.item);
  const result = { resultType: 'complete', ...textResult(text) };

  // Replies that are ready at the same moment leave together.
  process.stdout.cork();
  process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', id, result })}\n`);
  process.nextTick(() => process.stdout.uncork());
});
