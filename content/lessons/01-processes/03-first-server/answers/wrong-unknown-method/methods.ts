import { METHOD_NOT_FOUND, RpcError } from './json-rpc.ts';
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
  const tool = tools.find(({ name }) => name === params.name);
  if (method === 'tools/call' && tool)
    return tool.call((params.arguments ?? {}) as Params);
  throw new RpcError(METHOD_NOT_FOUND, 'Not found');
}
