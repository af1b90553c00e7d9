import { parseCall, toErrorObject } from './messages.ts';
import type { Call, Response } from './messages.ts';
import { callMethod } from './methods.ts';

export function answer(line: string): Response | undefined {
  let call: Call | undefined;
  try {
    call = parseCall(line);
    const result = callMethod(call.method, call.params);
    if (call.id) return { jsonrpc: '2.0', id: call.id, result };
  } catch (error) {
    if (call && !call.id) return;
    return { jsonrpc: '2.0', id: call?.id, error: toErrorObject(error) };
  }
}
