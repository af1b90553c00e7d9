import { RpcError, parseMessage } from './json-rpc.ts';
import type { Id, Notification, Params, Request } from './json-rpc.ts';
import type { Response as Reply } from './json-rpc.ts';
import { readEvents } from './sse.ts';

export interface HttpOptions {
  /** Sent with every request, such as Authorization. */
  headers?: Record<string, string>;
  /** How long a request may take. By default, a minute. */
  timeoutMs?: number;
  onNotification?(notification: Notification): void;
}

export const deadline = ({ timeoutMs = 60_000 }: HttpOptions) =>
  AbortSignal.timeout(timeoutMs);

/** A status that came with no JSON-RPC reply. */
export class HttpError extends Error {
  override name = 'HttpError';
  readonly status: number;

  constructor({ status, statusText }: Response) {
    super(`HTTP ${status} ${statusText}`);
    this.status = status;
  }
}

export function resultOf(reply: Reply): Params {
  if ('result' in reply) return reply.result;
  const { code, message, data } = reply.error;
  throw new RpcError(code, message, data);
}

/** Reads the answer to a Streamable HTTP POST, be it JSON or a stream. */
export async function readResult(
  response: Response,
  id: Id,
  onOther: (message: Notification | Request) => void,
): Promise<Params> {
  const type = response.headers.get('Content-Type') ?? '';
  if (response.body && /^text\/event-stream\b/i.test(type)) {
    for await (const { event, data } of readEvents(response.body)) {
      // Servers of 2025 may open with an event that has an id and no data.
      if (event !== 'message' || data === '') continue;
      const message = parseMessage(data);
      if ('method' in message) onOther(message);
      else if (message.id === id) return resultOf(message);
    }
    throw new Error('The stream ended before the reply');
  }

  const body = await response.text();
  let message;
  try {
    message = parseMessage(body);
  } catch {
    throw new HttpError(response);
  }
  if ('method' in message) throw new HttpError(response);
  return resultOf(message);
}
