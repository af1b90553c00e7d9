import { spawn } from 'node:child_process';
import { print } from './print.ts';
import { Session } from './session.ts';

const server = spawn('node', ['server.ts']);
server.stderr.resume();
const session = new Session(server);

await print('Croissant', session.getPrice('croissant', 100));
await Promise.all([
  print('Tea', session.getPrice('tea')),
  print('Espresso', session.getPrice('espresso')),
]);
server.stdin.end();
