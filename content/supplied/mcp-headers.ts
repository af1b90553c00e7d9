import type { IncomingHttpHeaders } from 'node:http';
import { INVALID_PARAMS, METHOD_NOT_FOUND } from './json-rpc.ts';
import { RpcError, failure, isObject } from './json-rpc.ts';
import type { Failure, Request, Response } from './json-rpc.ts';
import { CAPABILITIES_KEY, PROTOCOL_VERSION, VERSION_KEY } from './mcp.ts';
import { UNSUPPORTED_PROTOCOL_VERSION } from './mcp.ts';

export const HEADER_MISMATCH = -32020;
const MISSING_CAPABILITY = -32021;

const NAMED_BY = new Map([
  ['tools/call', 'name'],
  ['prompts/get', 'name'],
  ['resources/read', 'uri'],
]);
const BASE64 = /^=\?base64\?(.*)\?=$/;

const metaOf = ({ params }: Request) =>
  isObject(params?._meta) ? params._meta : {};

/** What revision 2026-07-28 copies from the body, for proxies to route by. */
function mirrored(request: Request): [name: string, value: string][] {
  const key = NAMED_BY.get(request.method);
  const headers: [string, string][] = [
    ['MCP-Protocol-Version', String(metaOf(request)[VERSION_KEY])],
    ['Mcp-Method', request.method],
  ];
  if (key) headers.push(['Mcp-Name', String(request.params?.[key])]);
  return headers;
}

function encode(value: string): string {
  const isPlain = /^[ -~]*$/.test(value) && value === value.trim();
  if (isPlain && !BASE64.test(value)) return value;
  return `=?base64?${Buffer.from(value).toString('base64')}?=`;
}

function decode(header: string): string {
  const base64 = BASE64.exec(header)?.[1];
  return base64 ? Buffer.from(base64, 'base64').toString('utf8') : header;
}

/** The headers of the POST that carries this request. */
export const headersFor = (request: Request): Record<string, string> => ({
  'Content-Type': 'application/json',
  Accept: 'application/json, text/event-stream',
  ...Object.fromEntries(
    mirrored(request).map(([name, value]) => [name, encode(value)]),
  ),
});

/** The error to send with status 400, if the headers and the body disagree. */
export function findMismatch(
  headers: IncomingHttpHeaders,
  request: Request,
): Failure | undefined {
  const meta = metaOf(request);
  if (
    typeof meta[VERSION_KEY] !== 'string' ||
    !isObject(meta[CAPABILITIES_KEY])
  ) {
    const text = `This server needs the _meta of revision ${PROTOCOL_VERSION}`;
    return failure(request.id, new RpcError(INVALID_PARAMS, text));
  }
  for (const [name, value] of mirrored(request)) {
    const header = headers[name.toLowerCase()];
    if (typeof header === 'string' && decode(header) === value) continue;
    const text = `The ${name} header does not match the body`;
    return failure(request.id, new RpcError(HEADER_MISMATCH, text));
  }
}

/** Most JSON-RPC errors travel with status 200. These three do not. */
export function statusOf(reply: Response): number {
  const code = 'error' in reply ? reply.error.code : undefined;
  if (code === METHOD_NOT_FOUND) return 404;
  if (code === MISSING_CAPABILITY) return 400;
  return code === UNSUPPORTED_PROTOCOL_VERSION ? 400 : 200;
}
