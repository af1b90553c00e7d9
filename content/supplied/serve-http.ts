import { guard, type Access } from './guard.ts';
import { listen, openStream, readMessage } from './http.ts';
import { sendEvent, sendJson, sendStatus } from './http.ts';
import type { Handler, Route } from './http.ts';
import { isRequest } from './json-rpc.ts';
import { findMismatch, statusOf } from './mcp-headers.ts';

/** Streamable HTTP, revision 2026-07-28. It keeps nothing between requests. */
export const httpRoute =
  (handle: Handler): Route =>
  async (request, response) => {
    if (request.url !== '/mcp') return sendStatus(response, 404);
    if (request.method !== 'POST') {
      return sendStatus(response, 405, { Allow: 'POST' });
    }
    // A client cancels by hanging up.
    const cancel = new AbortController();
    response.on('close', () => response.writableEnded || cancel.abort());

    const message = await readMessage(request);
    if (!('method' in message)) return sendStatus(response, 400);
    if (!isRequest(message)) return sendStatus(response, 202);
    const mismatch = findMismatch(request.headers, message);
    if (mismatch) return sendJson(response, 400, mismatch);

    const reply = await handle(message, {
      signal: cancel.signal,
      notify(notification) {
        if (cancel.signal.aborted || response.writableEnded) return;
        // The first notification turns the response into a stream.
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

/** Gives the URL for clients. */
export const serveHttp = async (handle: Handler, access?: Access) =>
  `${await listen(guard(httpRoute(handle), access))}/mcp`;
