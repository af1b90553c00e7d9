import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';

const client = new Client(
  { name: 'host', version: '1.0.0' },
  { versionNegotiation: { mode: 'auto' } },
);
client.onerror = (error) => console.log(`Error: ${error.message}`);

await client.connect(
  new StdioClientTransport({ command: 'node', args: ['server.ts'] }),
);
const { content } = await client.callTool({
  name: 'get_price',
  arguments: { item: 'tea' },
});
for (const part of content) if (part.type === 'text') console.log(part.text);
await client.close();
