import { HttpError, resultOf } from './http-reply.ts';
import type { Params, Request } from './json-rpc.ts';
import { requestMeta, type ToolResult } from './mcp.ts';
import { send } from './send.ts';

const MAX_ATTEMPTS = 3;

/** The call may have had its full effect, part of it, or none. */
export class OutcomeUnknown extends Error {
  override name = 'OutcomeUnknown';
}

let nextId = 1;

const newRequest = (name: string, args: Params): Request => ({
  jsonrpc: '2.0',
  id: nextId++,
  method: 'tools/call',
  params: { name, arguments: args, _meta: requestMeta },
});

/** `canRepeat` says that running this call twice does no harm. */
export async function callTool(
  url: string,
  name: string,
  args: Params,
  canRepeat: boolean,
): Promise<ToolResult> {
  const attempt = async (left: number): Promise<ToolResult> => {
    const reply = await send(url, newRequest(name, args)).catch((error) => {
      if (error instanceof HttpError) throw error;
    });
    if (reply) return resultOf(reply) as ToolResult;
    if (left === 0 || !canRepeat) throw new OutcomeUnknown('Lost');
    await new Promise((resolve) => setTimeout(resolve, 5));
    return attempt(left - 1);
  };
  return attempt(MAX_ATTEMPTS - 1);
}
