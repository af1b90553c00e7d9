import { RpcError, failure, type Request, type Response } from './json-rpc.ts';
import { SERVER_INFO_KEY } from './mcp.ts';
import { checkMeta } from './meta.ts';
import { dispatch } from './methods.ts';

const _meta = { [SERVER_INFO_KEY]: { name: 'cafe', version: '1.0.0' } };

/** Wraps what a method returns, or throws, in a response. */
export async function handleRequest(request: Request): Promise<Response> {
  const { id, method, params = {} } = request;
  try {
    checkMeta(params._meta);
    const fields = await dispatch(method, params);
    const result = { resultType: 'complete', ...fields, _meta };
    return { jsonrpc: '2.0', id, result };
  } catch (error) {
    if (!(error instanceof RpcError)) console.error(error);
    return failure(id, error);
  }
}
