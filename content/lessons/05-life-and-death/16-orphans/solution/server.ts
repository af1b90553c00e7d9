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
// If an error ends this server, the printer must not become the next orphan.
process.on('exit', () => printer.kill());

// EOF is the only notice that the host has gone. With these two ended, Node
// exits by itself once the last reply is out.
process.stdin.on('end', () => {
  clearInterval(stockTimer);
  printer.kill();
});

serveStdio(handleRequest);
