import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { launch } from './connection.ts';

const printFailure = ({ message }: Error) => console.log(`Failed: ${message}`);

console.log('Your host, with the official server:');
const bakery = launch('node', ['bakery.ts']);
for (const item of ['éclair', 'baguette']) {
  await bakery
    .callTool('bake', { item })
    .then(({ content }) => console.log(content[0]?.text), printFailure);
}
await bakery.close();

console.log('The official client, with your server:');
const client = new Client({ name: 'capstone', version: '1.0.0' });
try {
  await client.connect(
    new StdioClientTransport({ command: 'node', args: ['server.ts'] }),
  );
  const order = { name: 'place_order', arguments: { item: 'café crème' } };
  console.log((await client.callTool(order)).content);
} catch (error) {
  printFailure(error as Error);
}
await client.close();
