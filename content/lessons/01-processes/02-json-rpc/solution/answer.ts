import { parseCall, toErrorObject } from './messages.ts';
import type { Call, Response } from './messages.ts';
import { callMethod } from './methods.ts';

/** Returns the response to one line, or undefined if none should be sent. */
export function answer(line: string): Response | undefined {
  let call: Call;
  try {
    call = parseCall(line);
  } catch (error) {
    return { jsonrpc: '2.0', error: toErrorObject(error) };
  }

  // Compare with undefined, because 0 and '' are ids too.
  const { id, method, params } = call;
  try {
    const result = callMethod(method, params);
    return id === undefined ? undefined : { jsonrpc: '2.0', id, result };
  } catch (thrown) {
    const error = toErrorObject(thrown);
    return id === undefined ? undefined : { jsonrpc: '2.0', id, error };
  }
}
