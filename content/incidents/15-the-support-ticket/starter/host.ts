import { Client } from './client.ts';
import { launch } from './launch.ts';
import { print } from './print.ts';

process.env.CAFE_PAYMENT_KEY = 'made-up-4417';

const client = new Client(
  launch({ script: 'server.ts', env: { CAFE_CITY: 'Lyon' } }),
);

await print('Diagnostics', client.callTool('diagnostics'));
client.close();
