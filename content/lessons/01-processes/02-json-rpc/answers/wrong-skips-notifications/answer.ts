import { parseCall, toErrorObject } from './messages.ts';
import type { Id, Response } from './messages.ts';
import { callMethod } from './methods.ts';

export function answer(line: string): Response | undefined {
  let id: Id | undefined;
  try {
    const call = parseCall(line);
    id = call.id;
    if (id === undefined) return;
    return { jsonrpc: '2.0', id, result: callMethod(call.method, call.params) };
  } catch (error) {
    return { jsonrpc: '2.0', id, error: toErrorObject(error) };
  }
}
