import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';

const client = new Client(
  { name: 'cafe-host', version: '1.0.0' },
  { versionNegotiation: { mode: 'auto' } },
);
await client.connect(
  new StdioClientTransport({ command: 'node', args: ['old-server.ts'] }),
);

const { content } = await client.callTool({
  name: 'get_price',
  arguments: { item: 'tea' },
});
console.log(JSON.stringify(content));
await client.close();
