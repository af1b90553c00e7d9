import { Readable } from 'node:stream';
import * as sdk from '@modelcontextprotocol/server';
import { listen } from './http.ts';
import { textResult } from './mcp.ts';

const handler = sdk.createMcpHandler(() => {
  const server = new sdk.McpServer({ name: 'cafe', version: '1.0.0' });
  server.registerTool('get_price', {}, () => textResult('tea: 2.50 euros'));
  server.registerTool('place_order', {}, async ({ mcpReq }) => {
    const progressToken = mcpReq._meta?.progressToken;
    if (progressToken !== undefined) {
      const params = { progressToken, progress: 1, message: 'Brewing' };
      await mcpReq.notify({ method: 'notifications/progress', params });
    }
    return textResult('Order 1: one tea');
  });
  return server;
});

// The SDK takes a web Request and gives a web Response.
const address: string = await listen(async (incoming, outgoing) => {
  const request = new Request(address + incoming.url, {
    method: incoming.method,
    headers: incoming.headers as Record<string, string>,
    body: incoming.method === 'POST' ? Readable.toWeb(incoming) : undefined,
    duplex: 'half',
  });
  const response =
    sdk.originValidationResponse(request, sdk.localhostAllowedOrigins()) ??
    (await handler.fetch(request));
  outgoing.writeHead(response.status, Object.fromEntries(response.headers));
  for await (const chunk of response.body ?? []) outgoing.write(chunk);
  outgoing.end();
});
console.log(`${address}/mcp`);
