import { readLines } from './framer.ts';
import { textResult } from './mcp.ts';

const RECEIPTS = 'one tea, 2.50 euros;'.repeat(200_000);

readLines(process.stdin, (line) => {
  const result = { resultType: 'complete', ...textResult(RECEIPTS) };
  const reply = { jsonrpc: '2.0', id: JSON.parse(line).id, result };
  process.stdout.write(`${JSON.stringify(reply)}\n`);
  process.exit(0);
});
