import type { Request } from './json-rpc.ts';
import { headersFor } from './mcp-headers.ts';
import { requestMeta } from './mcp.ts';
import { startServer } from './start-server.ts';

const server = await startServer();

for (const [id, name] of ['get_price', 'place_order'].entries()) {
  const params = { name, _meta: { ...requestMeta, progressToken: id } };
  const request: Request = { jsonrpc: '2.0', id, method: 'tools/call', params };
  const response = await fetch(server.url, {
    method: 'POST',
    headers: headersFor(request),
    body: JSON.stringify(request),
  });
  console.log(
    `${name} is answered with ${response.headers.get('Content-Type')}`,
  );
  console.log(`${(await response.text()).trim()}\n`);
}
server.stop();
