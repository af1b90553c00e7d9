import { randomUUID } from 'node:crypto';
import { guard, type Access } from './guard.ts';
import { listen, openStream, readMessage } from './http.ts';
import { sendEvent, sendJson, sendStatus } from './http.ts';
import type { Handler, Route } from './http.ts';
import { isRequest } from './json-rpc.ts';
import { LEGACY_VERSIONS, Session } from './session.ts';

/** A client that crashes never sends DELETE, so sessions must also expire. */
const IDLE_MS = 30 * 60_000;

/**
 * Streamable HTTP with sessions, as in the revisions of 2025. It leaves out
 * two optional parts: the GET stream, and resuming with Last-Event-ID.
 */
export function sessionsRoute(handle: Handler): Route {
  const open = new Map<unknown, { session: Session; idle: NodeJS.Timeout }>();

  function begin(): string {
    const id = randomUUID();
    const idle = setTimeout(() => end(id), IDLE_MS).unref();
    open.set(id, { session: new Session(handle), idle });
    return id;
  }

  function end(id: unknown): void {
    open.get(id)?.session.end();
    clearTimeout(open.get(id)?.idle);
    open.delete(id);
  }

  return async (request, response) => {
    const { method, url, headers } = request;
    if (url !== '/mcp') return sendStatus(response, 404);
    if (method !== 'POST' && method !== 'DELETE') {
      return sendStatus(response, 405, { Allow: 'POST, DELETE' });
    }
    const version = headers['mcp-protocol-version'];
    if (version && !LEGACY_VERSIONS.includes(String(version))) {
      return sendStatus(response, 400);
    }

    let id = headers['mcp-session-id'];
    const message = method === 'POST' ? await readMessage(request) : undefined;
    if (message && isRequest(message) && message.method === 'initialize') {
      id = begin();
      response.setHeader('Mcp-Session-Id', id);
    }
    const client = open.get(id);
    if (!client) return sendStatus(response, id ? 404 : 400);
    if (!message) {
      end(id);
      return sendStatus(response, 200);
    }

    // Here a client that hangs up has not cancelled, so the work goes on.
    client.idle.refresh();
    const reply = await client.session.receive(message, (notification) => {
      if (response.writableEnded) return;
      if (!response.headersSent) openStream(response);
      sendEvent(response, notification);
    });
    if (!isRequest(message)) return sendStatus(response, 202);
    if (reply && !response.headersSent) return sendJson(response, 200, reply);
    if (!response.headersSent) openStream(response);
    if (reply) sendEvent(response, reply);
    response.end();
  };
}

/** Gives the URL for clients. */
export const serveSessions = async (handle: Handler, access?: Access) =>
  `${await listen(guard(sessionsRoute(handle), access))}/mcp`;
