// The second branch. It speaks revision 2025-06-18, and no other.
import {
  INVALID_REQUEST,
  METHOD_NOT_FOUND,
  RpcError,
  failure,
} from './json-rpc.ts';
import type { Params } from './json-rpc.ts';
import { serveStdio } from './serve.ts';
import { tools } from './tools.ts';

let initialized = false;

function answer(method: string, params: Params) {
  if (method === 'initialize') {
    initialized = true;
    return {
      protocolVersion: '2025-06-18',
      capabilities: { tools: {} },
      serverInfo: { name: 'old-cafe', version: '0.4.0' },
    };
  }
  if (!initialized)
    throw new RpcError(INVALID_REQUEST, 'Server not initialized');
  const tool = tools.find(({ name }) => name === params.name);
  if (method === 'tools/call' && tool)
    return tool.call(params.arguments as Params);
  throw new RpcError(METHOD_NOT_FOUND, 'Method not found');
}

serveStdio(async ({ id, method, params = {} }) => {
  try {
    return { jsonrpc: '2.0', id, result: await answer(method, params) };
  } catch (error) {
    return failure(id, error);
  }
});
