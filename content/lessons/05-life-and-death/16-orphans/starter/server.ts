import { spawn } from 'node:child_process';
import { handleRequest } from './handlers.ts';
import { serveStdio } from './serve.ts';
import { checkStock } from './stock.ts';

setInterval(checkStock, 500);
spawn('node', ['printer.ts'], { stdio: 'inherit' });

serveStdio(handleRequest);
