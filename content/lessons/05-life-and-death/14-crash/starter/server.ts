import { readLines } from './framer.ts';
import { textResult } from './mcp.ts';

readLines(process.stdin, (line) => {
  const { id, params } = JSON.parse(line);
  const isOrder = params.name === 'place_order';
  const text = isOrder ? 'Order 1: one tea' : 'tea: 2.50 euros';
  const result = { resultType: 'complete', ...textResult(text) };
  const reply = `${JSON.stringify({ jsonrpc: '2.0', id, result })}\n`;

  if (isOrder) {
    // What Linux does to a process when memory runs out: SIGKILL, at any byte.
    const die = () => process.kill(process.pid, 'SIGKILL');
    process.stdout.write(reply.slice(0, 40), die);
  } else {
    process.stdout.write(reply);
  }
});
