import { createInterface } from 'node:readline';
import { textResult } from './mcp.ts';

process.stdout.write('\ufeff');

createInterface({ input: process.stdin }).on('line', (line) => {
  const { id } = JSON.parse(line);
  const result = { resultType: 'complete', ...textResult('tea') };
  process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', id, result })}\n`);
});
