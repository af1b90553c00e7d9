import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { guard, type Access } from './guard.ts';
import { listen, openStream, readMessage } from './http.ts';
import { sendEvent, sendStatus, type Handler, type Route } from './http.ts';
import type { Message } from './json-rpc.ts';
import { Session } from './session.ts';

const HEARTBEAT_MS = 15_000;

/** HTTP+SSE, revision 2024-11-05. It is deprecated: use it for old clients. */
export function sseRoute(handle: Handler): Route {
  const open = new Map<string, { session: Session; stream: ServerResponse }>();

  function begin(stream: ServerResponse): void {
    const endpoint = `/messages?session=${randomUUID()}`;
    const session = new Session(handle);
    open.set(endpoint, { session, stream });
    openStream(stream);
    stream.write(`event: endpoint\ndata: ${endpoint}\n\n`);

    // Proxies and clients close a connection that stays silent for too long.
    const heartbeat = setInterval(() => stream.write(':\n\n'), HEARTBEAT_MS);
    stream.on('close', () => {
      clearInterval(heartbeat);
      open.delete(endpoint);
      session.end();
    });
  }

  return async (request, response) => {
    const { method, url = '' } = request;
    if (method === 'GET' && url === '/sse') return begin(response);
    const client = method === 'POST' ? open.get(url) : undefined;
    if (!client) return sendStatus(response, 404);

    const message = await readMessage(request);
    sendStatus(response, 202);
    const send = (outgoing: Message) => sendEvent(client.stream, outgoing);
    const reply = await client.session.receive(message, send);
    if (reply) send(reply);
  };
}

/** Gives the URL for clients. */
export const serveSse = async (handle: Handler, access?: Access) =>
  `${await listen(guard(sseRoute(handle), access))}/sse`;
