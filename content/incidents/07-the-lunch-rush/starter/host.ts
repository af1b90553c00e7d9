import { Client } from './client.ts';
import { launch } from './launch.ts';
import { print } from './print.ts';

const server = launch('server.ts');
const client = new Client(server);
await client.request('server/discover');

for (let table = 1; table <= 20; table++) {
  const order = client.callTool('place_order', { item: 'tea' }, 1000);
  if (!(await print(`Table ${table}`, order))) break;
}
client.close();
setTimeout(() => server.kill(), 100);
