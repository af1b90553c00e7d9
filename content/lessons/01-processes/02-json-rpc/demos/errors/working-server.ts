import { createInterface } from 'node:readline';
import { parseCall, toErrorObject, type Call } from './messages.ts';
import { callMethod } from './methods.ts';

for await (const line of createInterface({ input: process.stdin })) {
  let call: Call | undefined;
  let outcome: object;
  try {
    call = parseCall(line);
    outcome = { result: callMethod(call.method, call.params) };
  } catch (thrown) {
    outcome = { error: toErrorObject(thrown) };
  }
  if (call && !('id' in call)) continue;
  const response = { jsonrpc: '2.0', id: call?.id, ...outcome };
  process.stdout.write(`${JSON.stringify(response)}\n`);
}
