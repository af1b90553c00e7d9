import { callTool } from './call.ts';
import { startServer } from './start-server.ts';

const server = await startServer();

for (const [name, canRepeat] of [
  ['get_price', true],
  ['place_order', false],
] as const) {
  try {
    const result = await callTool(server.url, name, { item: 'tea' }, canRepeat);
    console.log(`${name}: ${result.content[0]?.text}`);
  } catch (error) {
    console.log(`${name}: ${error}`);
  }
}
server.stop();
