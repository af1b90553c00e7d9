import { readLines } from './framer.ts';
import { writeMessage } from './writer.ts';

const RESULTS = new Map([
  [
    'initialize',
    {
      protocolVersion: '2025-11-25',
      capabilities: { tools: {} },
      serverInfo: { name: 'till', version: '0.9.0' },
    },
  ],
  ['tools/list', { tools: [] }],
]);

readLines(process.stdin, async (line) => {
  const { id, method } = JSON.parse(line);
  console.error(`till: got ${method}`);
  const result = RESULTS.get(method);
  if (result)
    await writeMessage(process.stdout, { jsonrpc: '2.0', id, result });
});
