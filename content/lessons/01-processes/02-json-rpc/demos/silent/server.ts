import { createInterface } from 'node:readline';
import { callMethod } from './methods.ts';

// Right about notifications, though it cannot cope with a failure.
for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  const result = callMethod(message.method, message.params);
  if (!('id' in message)) continue;
  const response = { jsonrpc: '2.0', id: message.id, result };
  process.stdout.write(`${JSON.stringify(response)}\n`);
}
