import { readLines } from './framer.ts';
import { textResult } from './mcp.ts';

readLines(process.stdin, (line) => {
  const { id } = JSON.parse(line);
  const result = {
    resultType: 'complete',
    ...textResult('tea '.repeat(75_000)),
  };
  process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', id, result })}\n`);
});
