import { handleRequest } from './handlers.ts';
import { serveStdio } from './serve.ts';
import { checkStock } from './stock.ts';

serveStdio(handleRequest);
setInterval(checkStock, 500);
