import { INITIALIZED, initializeParams } from './handshake.ts';
import { startServer } from './start-server.ts';

const replicas = { A: await startServer(), B: await startServer() };
const headers = new Headers({
  'Content-Type': 'application/json',
  Accept: 'application/json, text/event-stream',
});

async function post(to: 'A' | 'B', method: string, rest?: object) {
  const body = JSON.stringify({ jsonrpc: '2.0', method, ...rest });
  const init = { method: 'POST', headers, body };
  const response = await fetch(replicas[to].url, init);
  await response.text();
  console.log(`${method} to replica ${to}: ${response.status}`);
  return response;
}

const params = initializeParams('2025-11-25');
const greeting = await post('A', 'initialize', { id: 1, params });
headers.set('Mcp-Session-Id', greeting.headers.get('Mcp-Session-Id')!);
headers.set('MCP-Protocol-Version', '2025-11-25');
await post('A', INITIALIZED.method);

await post('A', 'tools/list', { id: 2 });
await post('B', 'tools/list', { id: 3 });
replicas.A.stop();
replicas.B.stop();
