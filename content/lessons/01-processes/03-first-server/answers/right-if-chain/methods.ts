import { INVALID_PARAMS, METHOD_NOT_FOUND, RpcError } from './json-rpc.ts';
import type { Params } from './json-rpc.ts';
import { PROTOCOL_VERSION } from './mcp.ts';
import { tools } from './tools.ts';

export async function dispatch(method: string, params: Params) {
  const caching = { ttlMs: 0, cacheScope: 'private' };
  if (method === 'server/discover') {
    const capabilities = { tools: {} };
    return { supportedVersions: [PROTOCOL_VERSION], capabilities, ...caching };
  }
  if (method === 'tools/list') return { tools, ...caching };
  if (method !== 'tools/call') throw new RpcError(METHOD_NOT_FOUND, method);
  const tool = tools.find(({ name }) => name === params.name);
  if (!tool) throw new RpcError(INVALID_PARAMS, 'No such tool');
  return tool.call((params.arguments ?? {}) as Params);
}
