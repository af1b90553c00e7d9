import { spawn } from 'node:child_process';
import { print } from './print.ts';
import { Session } from './session.ts';

const server = spawn('node', ['server.ts']);
server.stderr.resume();
const session = new Session(server);

await print('Croissant', session.getPrice('croissant', 100));
await print('Tea', session.getPrice('tea'));
await print('Espresso', session.getPrice('espresso'));
server.stdin.end();
