import { randomUUID } from 'node:crypto';
import { HttpClient } from './http-client.ts';
import type { ToolResult } from './mcp.ts';
import { startServer } from './start-server.ts';

const token = randomUUID();
const server = await startServer(['server.ts'], { CAFE_TOKEN: token });

async function orderTea(who: string, headers: Record<string, string>) {
  const client = new HttpClient(server.url, {
    headers,
    onNotification: ({ params }) => console.log(`${who}: ${params?.message}`),
  });
  try {
    const { content } = (await client.request('tools/call', {
      name: 'place_order',
      arguments: { item: 'tea' },
      _meta: { progressToken: 1 },
    })) as ToolResult;
    console.log(`${who}: ${content[0]?.text}`);
  } catch (error) {
    console.log(`${who}: ${(error as Error).message}`);
  }
}

await orderTea('A customer', { Authorization: `Bearer ${token}` });
await orderTea('A web page', { Origin: 'https://other.example' });
await orderTea('Another program', {});
server.stop();
