import { parseCall, toErrorObject } from './messages.ts';
import type { Call, Response } from './messages.ts';
import { callMethod } from './methods.ts';

/** Returns the response to one line, or undefined if none should be sent. */
export function answer(line: string): Response | undefined {
  const { id, method, params } = parseCall(line);
  const result = callMethod(method, params);
  return { jsonrpc: '2.0', id: id ?? 0, result };
}
