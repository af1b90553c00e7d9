import { HttpError } from './http-reply.ts';
import { parseMessage } from './json-rpc.ts';
import type { Request, Response as Reply } from './json-rpc.ts';
import { headersFor } from './mcp-headers.ts';
import { readEvents } from './sse.ts';

/**
 * Makes one POST. It can turn out in four ways:
 *
 * - It gives the reply, which may hold a result or an error.
 * - It gives undefined, if the stream ends in good order with no reply.
 * - It throws a TypeError, as fetch does, if the connection fails or breaks.
 * - It throws an HttpError, if the request is refused with only a status.
 */
export async function send(
  url: string,
  request: Request,
): Promise<Reply | undefined> {
  const response = await fetch(url, {
    method: 'POST',
    headers: headersFor(request),
    body: JSON.stringify(request),
  });
  const type = response.headers.get('Content-Type') ?? '';
  if (type.startsWith('application/json')) {
    return parseMessage(await response.text()) as Reply;
  }
  if (!response.ok || !response.body) throw new HttpError(response);
  for await (const { data } of readEvents(response.body)) {
    const message = parseMessage(data);
    if (!('method' in message)) return message;
  }
}
