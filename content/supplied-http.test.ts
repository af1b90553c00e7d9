import { request as rawRequest } from 'node:http';
import { Readable } from 'node:stream';
import * as sdkClient from '@modelcontextprotocol/client';
import * as sdkServer from '@modelcontextprotocol/server';
import fc from 'fast-check';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { z } from 'zod';
import { toolCall } from '@/lib/grade/kit';
import { HttpClient } from './supplied/http-client.ts';
import { listen, openStream } from './supplied/http.ts';
import { kitchen } from './supplied/kitchen.ts';
import { headersFor, statusOf } from './supplied/mcp-headers.ts';
import { serveHttp } from './supplied/serve-http.ts';
import { serveSessions, sessionsRoute } from './supplied/serve-sessions.ts';
import { serveSse } from './supplied/serve-sse.ts';
import { SessionClient } from './supplied/session-client.ts';
import { SseClient } from './supplied/sse-client.ts';
import { readEvents } from './supplied/sse.ts';

beforeAll(() => void vi.spyOn(console, 'error').mockImplementation(() => {}));

const quick = kitchen(async () => {});
const order = { name: 'place_order', arguments: { item: 'café crème' } };
const withProgress = { ...order, _meta: { progressToken: 7 } };
const ordered = { content: [{ text: expect.stringMatching(/café crème$/) }] };

const TRANSPORTS = [
  {
    name: 'HTTP+SSE',
    serve: serveSse,
    connect: (url, options) => SseClient.connect(url, options),
    Official: sdkClient.SSEClientTransport,
  },
  {
    name: 'Streamable HTTP with sessions',
    serve: serveSessions,
    connect: async (url, options) => new SessionClient(url, options),
    Official: sdkClient.StreamableHTTPClientTransport,
  },
  {
    name: 'Streamable HTTP',
    serve: serveHttp,
    connect: async (url, options) => new HttpClient(url, options),
    Official: sdkClient.StreamableHTTPClientTransport,
    options: { versionNegotiation: { mode: { pin: '2026-07-28' } } },
  },
];

describe.each(TRANSPORTS)('$name', ({ serve, connect, Official, options }) => {
  async function orderOnce(url, clientOptions) {
    const client = await connect(url, clientOptions);
    return client
      .request('tools/call', withProgress)
      .finally(() => client.close?.());
  }

  it('serves the official client', async () => {
    const client = new sdkClient.Client({ name: 'c', version: '1' }, options);
    await client.connect(new Official(new URL(await serve(kitchen()))));
    expect((await client.listTools()).tools).toHaveLength(2);
    const onprogress = vi.fn();
    expect(await client.callTool(order, { onprogress })).toMatchObject(ordered);
    expect(onprogress.mock.calls[0][0]).toMatchObject({ progress: 1 });
    await client.close();
  });

  it('serves our client, with progress', async () => {
    const onNotification = vi.fn();
    const result = await orderOnce(await serve(quick), { onNotification });
    expect(result).toMatchObject(ordered);
    expect(onNotification).toHaveBeenCalledTimes(3);
  });

  it('admits only the listed origins and the token', async () => {
    const url = await serve(quick, {
      origins: ['https://app.example'],
      token: 'right',
    });
    const attempt = (Authorization, Origin?) =>
      orderOnce(url, { headers: { Authorization, ...(Origin && { Origin }) } });
    await expect(attempt('Bearer wrong')).rejects.toThrow('401');
    await expect(attempt('right')).rejects.toThrow('401');
    await expect(attempt('Bearer right', 'null')).rejects.toThrow('403');
    await expect(
      attempt('Bearer right', 'https://app.example'),
    ).resolves.toMatchObject(ordered);
  });

  it.each([undefined, ''])('does not start with the token %j', (token) =>
    expect(serve(quick, { token })).rejects.toThrow('The token is empty'),
  );

  it('refuses a request that names another host', async () => {
    const url = await serve(quick);
    const headers = { Host: 'other.example' };
    const response = await new Promise((resolve) =>
      rawRequest(url, { headers }, resolve).end(),
    );
    expect(response.resume().statusCode).toBe(403);
  });

  it('stops the work when a call passes its deadline', async () => {
    let stopped = false;
    const stuck = kitchen(
      (signal) =>
        new Promise((_, reject) => {
          // Only this call is in a hurry, and not the message that cancels it.
          delete options.timeoutMs;
          signal.onabort = () => reject((stopped = true));
        }),
    );
    const options = {};
    const client = await connect(await serve(stuck), options);
    await client.request('tools/list');
    options.timeoutMs = 500;
    await expect(client.request('tools/call', withProgress)).rejects.toThrow();
    await expect.poll(() => stopped).toBe(true);
    await client.close?.();
  });
});

describe('our clients, against the official server', () => {
  function createServer() {
    const server = new sdkServer.McpServer({ name: 's', version: '1' });
    const inputSchema = z.object({ item: z.string() });
    server.registerTool(order.name, { inputSchema }, async (args, context) => {
      const params = { progressToken: 7, progress: 1 };
      await context.mcpReq.notify({ method: 'notifications/progress', params });
      return { content: [{ type: 'text', text: args.item }] };
    });
    return server;
  }

  async function withSessions() {
    const transport = new sdkServer.WebStandardStreamableHTTPServerTransport({
      sessionIdGenerator: () => 'only-session',
    });
    await createServer().connect(transport);
    return (request) => transport.handleRequest(request);
  }

  it.each([
    ['with sessions', SessionClient, withSessions],
    [
      'without',
      HttpClient,
      () => sdkServer.createMcpHandler(createServer).fetch,
    ],
  ])('speak Streamable HTTP %s', async (_name, Ours, createFetch) => {
    const answer = await createFetch();
    const url = await listen(async (incoming, outgoing) => {
      const { method, headers } = incoming;
      const body = method === 'POST' ? Readable.toWeb(incoming) : undefined;
      const init = { method, headers, body, duplex: 'half' };
      const response = await answer(new Request(url, init));
      outgoing.writeHead(response.status, Object.fromEntries(response.headers));
      for await (const chunk of response.body ?? []) outgoing.write(chunk);
      outgoing.end();
    });
    const onNotification = vi.fn();
    const client = new Ours(url, { onNotification });
    const result = await client.request('tools/call', withProgress);
    expect(result).toMatchObject(ordered);
    expect(onNotification).toHaveBeenCalledOnce();
    await expect(client.callTool('thé')).rejects.toMatchObject({
      code: -32602,
    });
    await client.close?.();
  });
});

it('opens a new session after the server has forgotten the old one', async () => {
  let route = sessionsRoute(quick);
  const url = await listen((request, response) => route(request, response));
  const client = new SessionClient(`${url}/mcp`);
  await client.request('tools/list');
  route = sessionsRoute(quick);
  expect(await client.request('tools/call', order)).toMatchObject(ordered);
});

it('gives each fault of a 2026 request its status and code', async () => {
  const url = await serveHttp(quick);
  const call = toolCall(1, 'get_price', { item: 'tea' });
  const post = async (
    message,
    headers = {},
    body = JSON.stringify(message),
  ) => {
    headers = { ...headersFor(message), ...headers };
    const response = await fetch(url, { method: 'POST', headers, body });
    return [response.status, (await response.json()).error?.code];
  };
  expect(await post(call, { 'Mcp-Name': 'other' })).toEqual([400, -32020]);
  expect(await post({ ...call, method: 'brew' })).toEqual([404, -32601]);
  expect(await post({ ...call, params: {} })).toEqual([400, -32602]);
  expect(await post(toolCall(1, 'thé'))).toEqual([200, -32602]);
  expect(await post(call, {}, '{')).toEqual([400, -32700]);
  expect(await post(call, {}, ' '.repeat(5 * 2 ** 20))).toEqual([400, -32600]);
  expect((await fetch(url)).status).toBe(405);
});

it('sends a missing client capability with status 400', () => {
  expect(statusOf({ error: { code: -32021 } })).toBe(400);
});

it('refuses an endpoint on another origin', async () => {
  const other = await listen(() => {});
  const url = await listen((_request, response) => {
    openStream(response);
    response.write(`event: endpoint\ndata: ${other}\n\n`);
  });
  await expect(SseClient.connect(url)).rejects.toThrow('another origin');
});

describe('the SSE reader', () => {
  const read = (chunks) => Readable.from(readEvents(chunks)).toArray();

  it('finds the same events under any chunking and line ending', async () => {
    const text =
      ':hi\n\nevent: a\ndata:  é\ndata\n\nid: 1\ndata:b:c\n\ndata: x\n';
    const ending = fc.constantFrom('\n', '\r\n', '\r');
    const size = fc.integer({ min: 1, max: 9 });
    const property = fc.asyncProperty(ending, size, async (ending, size) => {
      const bytes = Buffer.from(text.replaceAll('\n', ending));
      const chunks = [];
      for (let at = 0; at < bytes.length; at += size) {
        chunks.push(bytes.subarray(at, at + size));
      }
      expect(await read(chunks)).toEqual([
        { event: 'a', data: ' é\n' },
        { event: 'message', data: 'b:c' },
      ]);
    });
    await fc.assert(property, { seed: 1 });
  });

  it.each(['', '\n'])('gives up on an endless event', async (ending) => {
    const chunk = Buffer.from(`data: ${'x'.repeat(2 ** 20)}${ending}`);
    await expect(read(Array(11).fill(chunk))).rejects.toThrow(RangeError);
  });
});
