import { INVALID_PARAMS, METHOD_NOT_FOUND, RpcError } from './json-rpc.ts';
import { isObject, type Params } from './json-rpc.ts';
import { PROTOCOL_VERSION } from './mcp.ts';
import { tools } from './tools.ts';

/** Anyone may reuse such an answer for a minute. */
const CACHING = { ttlMs: 60_000, cacheScope: 'public' };

/** Returns the fields of the method's result, or throws an RpcError. */
export async function dispatch(
  method: string,
  params: Params,
): Promise<Params> {
  switch (method) {
    case 'server/discover':
      return {
        supportedVersions: [PROTOCOL_VERSION],
        capabilities: { tools: {} },
        ...CACHING,
      };
    // The exercise: add tools/list and tools/call.
    default:
      throw new RpcError(METHOD_NOT_FOUND, `Method not found: ${method}`);
  }
}
