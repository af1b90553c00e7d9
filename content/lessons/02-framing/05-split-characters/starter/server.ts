// The café server, cut down to what this lesson needs.
import { createInterface } from 'node:readline';
import { textResult } from './mcp.ts';
import { LINE_END, SPECIAL } from './special.ts';

createInterface({ input: process.stdin }).on('line', (line) => {
  const { id } = JSON.parse(line);
  const result = { resultType: 'complete', ...textResult(SPECIAL) };
  const reply = JSON.stringify({ jsonrpc: '2.0', id, result });
  process.stdout.write(reply + LINE_END);
});
