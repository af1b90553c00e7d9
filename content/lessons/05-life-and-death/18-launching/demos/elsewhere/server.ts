import { readFileSync } from 'node:fs';
import { handleRequest } from './handlers.ts';
import { serveStdio } from './serve.ts';

// Relative to the working directory, not to this file.
const menu = JSON.parse(readFileSync('menu.json', 'utf8'));
console.error(`${menu.length} items on the menu`);

serveStdio(handleRequest);
