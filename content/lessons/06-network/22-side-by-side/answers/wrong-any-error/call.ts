import { resultOf } from './http-reply.ts';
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
  const attempts = canRepeat ? MAX_ATTEMPTS : 1;
  let cause: unknown;

  for (let attempt = 1; attempt <= attempts; attempt += 1) {
    try {
      const reply = await send(url, newRequest(name, args));
      if (reply) return resultOf(reply) as ToolResult;
    } catch (error) {
      cause = error;
    }
  }
  throw new OutcomeUnknown(`No reply came, but ${name} may have run`, {
    cause,
  });
}
