import { METHOD_NOT_FOUND, RpcError, failure, isRequest } from './json-rpc.ts';
import type { Message, Notification, Params } from './json-rpc.ts';
import type { Request, Response } from './json-rpc.ts';
import { requestMeta } from './mcp.ts';

type Notify = (notification: Notification) => void;
type Handler = (
  request: Request,
  context: { notify: Notify; signal: AbortSignal },
) => Promise<Response>;

/** Newest first. 2025-03-26 is left out because it requires batches. */
export const LEGACY_VERSIONS = ['2025-11-25', '2025-06-18', '2024-11-05'];

/**
 * One client of the `initialize` era, served by handlers that were written for
 * revision 2026-07-28. It knows nothing of the transport.
 */
export class Session {
  readonly #handle: Handler;
  readonly #running = new Map<unknown, AbortController>();

  constructor(handle: Handler) {
    this.#handle = handle;
  }

  /** Gives the reply, unless the message needs none or has been cancelled. */
  async receive(
    message: Message,
    notify: Notify = () => {},
  ): Promise<Response | undefined> {
    if (isRequest(message)) return this.#answer(message, notify);
    if ('method' in message && message.method === 'notifications/cancelled') {
      this.#running.get(message.params?.requestId)?.abort();
    }
  }

  /** Cancels whatever is still running. */
  end(): void {
    for (const cancel of this.#running.values()) cancel.abort();
  }

  async #answer(request: Request, notify: Notify) {
    const { id, method, params } = request;
    const ok = (result: Params): Response => ({ jsonrpc: '2.0', id, result });
    if (method === 'initialize') return ok(greet(params?.protocolVersion));
    if (method === 'ping') return ok({});
    if (method === 'server/discover') {
      return failure(id, new RpcError(METHOD_NOT_FOUND, 'Method not found'));
    }

    const cancel = new AbortController();
    this.#running.set(id, cancel);
    const _meta = { ...(params?._meta as Params | undefined), ...requestMeta };
    const reply = await this.#handle(
      { ...request, params: { ...params, _meta } },
      { notify, signal: cancel.signal },
    ).finally(() => this.#running.delete(id));

    if (cancel.signal.aborted) return undefined;
    return 'result' in reply ? ok(withoutModernFields(reply.result)) : reply;
  }
}

const greet = (requested: unknown) => ({
  protocolVersion:
    LEGACY_VERSIONS.find((version) => version === requested) ??
    LEGACY_VERSIONS[0],
  capabilities: { tools: {} },
  serverInfo: { name: 'cafe', version: '1.0.0' },
});

function withoutModernFields(result: Params): Params {
  const { resultType, ttlMs, cacheScope, _meta, ...rest } = result;
  return rest;
}
