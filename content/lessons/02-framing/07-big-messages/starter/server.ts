// The café server, cut down to what this lesson needs.
import { createInterface } from 'node:readline';
import { textResult } from './mcp.ts';

process.stdout.on('error', () => process.exit()); // The host has gone.

function sendMenu(id: number): void {
  const menu = 'tea: 2.50 euros, '.repeat(30_000);
  const result = { resultType: 'complete', ...textResult(menu) };
  process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', id, result })}\n`);
}

/** Stands for a loop that never ends. It stops at 4 MiB, to spare your tab. */
function exportSales(id: number): void {
  process.stdout.write(`{"jsonrpc":"2.0","id":${id},"result":{"sales":"`);
  for (let n = 0; n < 64; n++) process.stdout.write('tea,'.repeat(16_384));
}

createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, params } = JSON.parse(line);
  if (params.name === 'get_menu') sendMenu(id);
  else exportSales(id);
});
