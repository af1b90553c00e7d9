import {
  INVALID_PARAMS,
  METHOD_NOT_FOUND,
  RpcError,
  failure,
  isObject,
  type Params,
  type Request,
  type Response,
} from './json-rpc.ts';
import {
  CAPABILITIES_KEY,
  PROTOCOL_VERSION,
  SERVER_INFO_KEY,
  UNSUPPORTED_PROTOCOL_VERSION,
  VERSION_KEY,
} from './mcp.ts';
import { tools } from './tools.ts';

const SERVER_INFO = { name: 'cafe', version: '1.0.0' };
const CACHING = { ttlMs: 60_000, cacheScope: 'public' };

/** Answers one request. It knows nothing of pipes, so any transport fits. */
export async function handleRequest(request: Request): Promise<Response> {
  const { id, method, params = {} } = request;
  try {
    checkMeta(params);
    const result = {
      resultType: 'complete',
      ...(await dispatch(method, params)),
      _meta: { [SERVER_INFO_KEY]: SERVER_INFO },
    };
    return { jsonrpc: '2.0', id, result };
  } catch (error) {
    if (!(error instanceof RpcError)) console.error(error);
    return failure(id, error);
  }
}

function checkMeta(params: Params): void {
  const meta = isObject(params) && isObject(params._meta) ? params._meta : {};
  const requested = meta[VERSION_KEY];
  if (typeof requested !== 'string' || !isObject(meta[CAPABILITIES_KEY])) {
    throw new RpcError(
      INVALID_PARAMS,
      `_meta needs a protocol version (${PROTOCOL_VERSION}) and capabilities`,
    );
  }
  if (requested !== PROTOCOL_VERSION) {
    throw new RpcError(
      UNSUPPORTED_PROTOCOL_VERSION,
      'Unsupported protocol version',
      { supported: [PROTOCOL_VERSION], requested },
    );
  }
}

function dispatch(method: string, params: Params) {
  switch (method) {
    case 'server/discover':
      return {
        supportedVersions: [PROTOCOL_VERSION],
        capabilities: { tools: {} },
        ...CACHING,
      };
    case 'tools/list':
      return { tools: tools.map(({ call, ...listed }) => listed), ...CACHING };
    case 'tools/call':
      return callTool(params);
    default:
      throw new RpcError(METHOD_NOT_FOUND, `Method not found: ${method}`);
  }
}

function callTool({ name, arguments: args = {} }: Params) {
  const tool = tools.find((candidate) => candidate.name === name);
  if (!tool) throw new RpcError(INVALID_PARAMS, `Unknown tool: ${name}`);
  if (!isObject(args)) {
    throw new RpcError(INVALID_PARAMS, 'The arguments must be an object');
  }
  return tool.call(args);
}
