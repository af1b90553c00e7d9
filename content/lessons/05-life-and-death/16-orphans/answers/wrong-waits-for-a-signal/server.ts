import { spawn } from 'node:child_process';
import { handleRequest } from './handlers.ts';
import { serveStdio } from './serve.ts';
import { checkStock } from './stock.ts';

const stockTimer = setInterval(checkStock, 500);

// The printer gets pipes of its own, and what it says becomes our log.
const printer = spawn('node', ['printer.ts'], {
  stdio: ['ignore', 'pipe', 'pipe'],
});
printer.stdout.pipe(process.stderr);
printer.stderr.pipe(process.stderr);

process.on('SIGTERM', () => {
  clearInterval(stockTimer);
  printer.kill();
});

serveStdio(handleRequest);
