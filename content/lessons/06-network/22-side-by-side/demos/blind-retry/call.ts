import { resultOf } from './http-reply.ts';
import type { Params, Request } from './json-rpc.ts';
import { requestMeta, type ToolResult } from './mcp.ts';
import { send } from './send.ts';

const MAX_ATTEMPTS = 3;

let nextId = 1;

const newRequest = (name: string, args: Params): Request => ({
  jsonrpc: '2.0',
  id: nextId++,
  method: 'tools/call',
  params: { name, arguments: args, _meta: requestMeta },
});

export async function callTool(
  url: string,
  name: string,
  args: Params,
  _canRepeat: boolean,
): Promise<ToolResult> {
  for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt += 1) {
    const reply = await send(url, newRequest(name, args)).catch(() => {});
    if (reply) return resultOf(reply) as ToolResult;
  }
  throw new Error('No reply');
}
