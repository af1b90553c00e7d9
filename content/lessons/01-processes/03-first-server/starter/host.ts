import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';

const client = new Client(
  { name: 'host', version: '1.0.0' },
  { versionNegotiation: { mode: 'auto' } }, // Begin with server/discover.
);

async function call(name: string, item: string): Promise<void> {
  const result = await client.callTool({ name, arguments: { item } });
  const label = result.isError ? 'The tool failed' : 'Result';
  for (const part of result.content) {
    if (part.type === 'text') console.log(`${label}: ${part.text}`);
  }
}

try {
  await client.connect(
    new StdioClientTransport({ command: 'node', args: ['server.ts'] }),
  );
  const { tools } = await client.listTools();
  console.log(`Tools: ${tools.map(({ name }) => name).join(', ')}`);

  await call('get_price', 'tea');
  await call('get_price', 'pizza');
  await call('make_pizza', 'margherita');
} catch (error) {
  console.log(`The request failed: ${(error as Error).message}`);
} finally {
  await client.close();
}
