import { once } from 'node:events';
import { LineFramer } from './framer.ts';
import { textResult } from './mcp.ts';

const framer = new LineFramer();
console.error('Open for reviews');

// While this loop waits for 'drain', it takes nothing from stdin.
for await (const chunk of process.stdin) {
  for (const line of framer.push(chunk)) {
    const { id, params } = JSON.parse(line);
    const result = {
      resultType: 'complete',
      ...textResult(`Saved: ${params.arguments.text}`),
    };
    const reply = `${JSON.stringify({ jsonrpc: '2.0', id, result })}\n`;
    if (!process.stdout.write(reply)) await once(process.stdout, 'drain');
  }
}
