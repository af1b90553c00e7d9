import { handleRequest } from './handlers.ts';
import { serveStdio } from './serve.ts';

console.error('Open for orders');
serveStdio(handleRequest);
