export type Id = string | number;
export type Params = Record<string, unknown>;

/** A request if it has an id, and a notification if it has none. */
export interface Call {
  jsonrpc: '2.0';
  id?: Id;
  method: string;
  params?: Params;
}

export interface ErrorObject {
  code: number;
  message: string;
}

export type Response =
  | { jsonrpc: '2.0'; id: Id; result: Params }
  | { jsonrpc: '2.0'; id?: Id; error: ErrorObject };

/** An error that the other side should hear about. */
export class RpcError extends Error {
  override name = 'RpcError';
  readonly code: number;

  constructor(code: number, message: string) {
    super(message);
    this.code = code;
  }
}

/** Turns anything that was thrown into the `error` of a response. */
export function toErrorObject(thrown: unknown): ErrorObject {
  if (thrown instanceof RpcError) {
    return { code: thrown.code, message: thrown.message };
  }
  console.error(thrown); // A bug's details are for the log alone.
  return { code: -32603, message: 'Internal error' };
}

/** Throws an RpcError if the line is not a request or a notification. */
export function parseCall(line: string): Call {
  let call: Partial<Call> | null;
  try {
    call = JSON.parse(line);
  } catch {
    throw new RpcError(-32700, 'Parse error');
  }
  const id = call?.id;
  if (
    call?.jsonrpc !== '2.0' ||
    typeof call.method !== 'string' ||
    !(id === undefined || typeof id === 'string' || Number.isInteger(id))
  ) {
    throw new RpcError(-32600, 'Invalid request');
  }
  return call as Call;
}
