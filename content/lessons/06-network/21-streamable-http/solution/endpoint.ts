import { timingSafeEqual } from 'node:crypto';
import { openStream, readMessage } from './http.ts';
import { sendEvent, sendJson, sendStatus } from './http.ts';
import type { Handler, Route } from './http.ts';
import { isRequest } from './json-rpc.ts';
import { findMismatch, statusOf } from './mcp-headers.ts';

export interface Access {
  /** The web pages that may call, such as "https://cafe.example". */
  origins: string[];
  token: string;
}

export function createEndpoint(handle: Handler, access: Access): Route {
  return async (request, response) => {
    const { origin, authorization = '' } = request.headers;
    if (origin !== undefined && !access.origins.includes(origin)) {
      return sendStatus(response, 403);
    }
    if (!bears(authorization, access.token)) {
      return sendStatus(response, 401, { 'WWW-Authenticate': 'Bearer' });
    }

    if (request.url !== '/mcp') return sendStatus(response, 404);
    if (request.method !== 'POST') {
      return sendStatus(response, 405, { Allow: 'POST' });
    }

    const message = await readMessage(request);
    if (!('method' in message)) return sendStatus(response, 400);
    if (!isRequest(message)) return sendStatus(response, 202);
    const mismatch = findMismatch(request.headers, message);
    if (mismatch) return sendJson(response, 400, mismatch);

    // 'close' also follows a response that has ended in the usual way.
    const cancel = new AbortController();
    response.on('close', () => response.writableEnded || cancel.abort());

    const reply = await handle(message, {
      signal: cancel.signal,
      notify(notification) {
        if (cancel.signal.aborted || response.writableEnded) return;
        if (!response.headersSent) openStream(response);
        sendEvent(response, notification);
      },
    });
    if (cancel.signal.aborted) return;
    if (!response.headersSent) {
      return sendJson(response, statusOf(reply), reply);
    }
    sendEvent(response, reply);
    response.end();
  };
}

/** Takes as long for a near miss as for a wild guess of the same length. */
function bears(authorization: string, token: string): boolean {
  const given = /^Bearer +(.+)$/i.exec(authorization)?.[1];
  if (given === undefined) return false;
  const [a, b] = [Buffer.from(given), Buffer.from(token)];
  return a.length === b.length && timingSafeEqual(a, b);
}
