import { existsSync } from 'node:fs';
import { handleRequest } from './handlers.ts';
import { serveStdio } from './serve.ts';

if (!existsSync('menu.json')) {
  console.error('fatal: menu.json is missing');
  process.exit(1);
}

serveStdio(handleRequest);
