import { openStream, readMessage } from './http.ts';
import { sendEvent, sendJson, sendStatus } from './http.ts';
import type { Handler, Route } from './http.ts';
import { isRequest } from './json-rpc.ts';
import { findMismatch } from './mcp-headers.ts';

export interface Access {
  /** The web pages that may call, such as "https://cafe.example". */
  origins: string[];
  token: string;
}

export function createEndpoint(handle: Handler, access: Access): Route {
  return async (request, response) => {
    const { headers } = request;
    if (![undefined, ...access.origins].includes(headers.origin)) {
      return response.writeHead(403).end('Forbidden');
    }
    if (headers.authorization !== `Bearer ${access.token}`) {
      response.setHeader('WWW-Authenticate', 'Bearer realm="cafe"');
      return response.writeHead(401).end();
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

    const cancel = new AbortController();
    response.once('close', () => cancel.abort());
    openStream(response);
    const reply = await handle(message, {
      signal: cancel.signal,
      notify: (notification) => sendEvent(response, notification),
    });
    sendEvent(response, reply);
    response.end();
  };
}
