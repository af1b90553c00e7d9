import { deadline, readResult, type HttpOptions } from './http-reply.ts';
import type { Params, Request } from './json-rpc.ts';
import { headersFor } from './mcp-headers.ts';
import { requestMeta, type ToolResult } from './mcp.ts';

/**
 * Streamable HTTP, revision 2026-07-28. There is nothing to open or close.
 * It does not mirror arguments that a tool marks with `x-mcp-header`, which a
 * client for any server must do.
 */
export class HttpClient {
  readonly #url: string;
  readonly #options: HttpOptions;
  #nextId = 1;

  constructor(url: string, options: HttpOptions = {}) {
    this.#url = url;
    this.#options = options;
  }

  async request(method: string, params: Params = {}): Promise<Params> {
    const _meta = { ...requestMeta, ...(params._meta as Params | undefined) };
    const request: Request = {
      jsonrpc: '2.0',
      id: this.#nextId++,
      method,
      params: { ...params, _meta },
    };
    const response = await fetch(this.#url, {
      method: 'POST',
      headers: { ...headersFor(request), ...this.#options.headers },
      body: JSON.stringify(request),
      // Hanging up at the deadline is also what cancels the request.
      signal: deadline(this.#options),
    });
    return readResult(response, request.id, (notification) =>
      this.#options.onNotification?.(notification),
    );
  }

  async callTool(name: string, args: Params = {}): Promise<ToolResult> {
    const params = { name, arguments: args };
    return (await this.request('tools/call', params)) as ToolResult;
  }
}
