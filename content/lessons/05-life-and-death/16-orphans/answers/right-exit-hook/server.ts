import { spawn } from 'node:child_process';
import { handleRequest } from './handlers.ts';
import { serveStdio } from './serve.ts';
import { checkStock } from './stock.ts';

setInterval(checkStock, 500).unref();
const printer = spawn('node', ['printer.ts'], { stdio: ['ignore', 2, 2] });
printer.unref();
process.on('exit', () => printer.kill('SIGKILL'));

serveStdio(handleRequest);
