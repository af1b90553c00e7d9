import { Client } from './client.ts';
import { readEntries } from './config.ts';
import { launch } from './launch.ts';

for (const [name, entry] of readEntries('mcp.json')) {
  try {
    const server = await launch(entry);
    // A real host has other things to do before its first request.
    await new Promise((resolve) => setImmediate(resolve));

    server.stderr.resume();
    const client = new Client(server);
    const price = await client.callTool('get_price', { item: 'tea' });
    console.log(`${name}: ${price.content[0]?.text}`);
    client.close();
  } catch (error) {
    console.log(`${name}: ${(error as Error).message}`);
  }
}
