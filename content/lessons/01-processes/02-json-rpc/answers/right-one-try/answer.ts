import { parseCall, toErrorObject } from './messages.ts';
import type { Call, Response } from './messages.ts';
import { callMethod } from './methods.ts';

export function answer(line: string): Response | undefined {
  let call: Call | undefined;
  try {
    call = parseCall(line);
    const result = callMethod(call.method, call.params);
    if ('id' in call) return { result, id: call.id!, jsonrpc: '2.0' };
  } catch (error) {
    if (call && !('id' in call)) return;
    return { error: toErrorObject(error), id: call?.id, jsonrpc: '2.0' };
  }
}
