import { handleRequest } from './handlers.ts';
import { serveStdio } from './serve.ts';

console.log('Open for orders');
serveStdio(handleRequest);
