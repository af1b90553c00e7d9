import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';

const client = new Client({ name: 'host', version: '1.0.0' });
client.onerror = (error) => console.log(`Error: ${error.message}`);
await client.connect(
  new StdioClientTransport({ command: 'node', args: ['server.ts'] }),
);

for (const name of ['get_photo', 'get_price']) {
  await client.callTool({ name }).then(
    () => console.log(`${name} worked`),
    (error) => console.log(`${name} failed: ${error.message}`),
  );
}
await client.close();
