import { createInterface } from 'node:readline';
import { log } from './log.ts';
import { send } from './send.ts';

for await (const line of createInterface({ input: process.stdin })) {
  const { id, params } = JSON.parse(line);
  const { a, b } = params.arguments;
  log(`Adding ${a} and ${b}`);
  const content = [{ type: 'text', text: String(a + b) }];
  const result = { resultType: 'complete', content };
  send(JSON.stringify({ jsonrpc: '2.0', id, result }) + '\n');
}
