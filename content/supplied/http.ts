import { once } from 'node:events';
import { createServer } from 'node:http';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import {
  INVALID_REQUEST,
  RpcError,
  failure,
  parseMessage,
} from './json-rpc.ts';
import type { Message, Notification, Request, Response } from './json-rpc.ts';

const MAX_BODY_BYTES = 4 * 1024 * 1024;

/** What a transport lends to the handler of one request. */
export interface Context {
  /** Sends a notification about this request, ahead of its reply. */
  notify(notification: Notification): void;
  /** Aborts once nobody wants the reply. */
  signal: AbortSignal;
}

export type Handler = (request: Request, context: Context) => Promise<Response>;

export type Route = (
  request: IncomingMessage,
  response: ServerResponse,
) => unknown;

/**
 * Listens on a free port that only this machine can reach, and gives the
 * address. If the route throws an RpcError, the answer is 400.
 */
export async function listen(route: Route): Promise<string> {
  const server = createServer(async (request, response) => {
    try {
      await route(request, response);
    } catch (error) {
      const isRefusal = error instanceof RpcError;
      if (!isRefusal) console.error(error);
      if (response.headersSent) response.destroy();
      else sendJson(response, isRefusal ? 400 : 500, failure(undefined, error));
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** Throws an RpcError unless the body is one JSON-RPC message. */
export async function readMessage(request: IncomingMessage): Promise<Message> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    length += chunk.length;
    // Leaving the loop would close the socket before the refusal is out.
    if (length <= MAX_BODY_BYTES) chunks.push(chunk);
  }
  if (length > MAX_BODY_BYTES) {
    throw new RpcError(INVALID_REQUEST, `Over ${MAX_BODY_BYTES} bytes`);
  }
  return parseMessage(Buffer.concat(chunks).toString('utf8'));
}

/** Answers with a status and no body. */
export function sendStatus(
  response: ServerResponse,
  status: number,
  headers: Record<string, string> = {},
): void {
  response.writeHead(status, { ...headers, 'Content-Length': 0 }).end();
}

export function sendJson(
  response: ServerResponse,
  status: number,
  message: Message,
): void {
  const body = JSON.stringify(message);
  response.writeHead(status, {
    'Content-Type': 'application/json',
    'Content-Length': Buffer.byteLength(body),
  });
  response.end(body);
}

/** Begins an SSE response. End it with `response.end()`. */
export function openStream(response: ServerResponse): void {
  response.writeHead(200, {
    'Content-Type': 'text/event-stream',
    'Cache-Control': 'no-cache',
    // Asks a proxy such as nginx to pass each event on at once.
    'X-Accel-Buffering': 'no',
  });
}

/** One line of data is enough, since JSON.stringify escapes every newline. */
export function sendEvent(response: ServerResponse, message: Message): void {
  response.write(`event: message\ndata: ${JSON.stringify(message)}\n\n`);
}
