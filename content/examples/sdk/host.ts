import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';

// By default this client opens with "initialize", as revisions up to 2025 do.
const client = new Client({ name: 'playground-host', version: '1.0.0' });
await client.connect(
  new StdioClientTransport({ command: 'node', args: ['server.ts'] }),
);

const { tools } = await client.listTools();
console.log('Tools:', tools.map((tool) => tool.name).join(', '));

const { content } = await client.callTool({
  name: 'add',
  arguments: { a: 2, b: 3 },
});
console.log(content);

await client.close();
