import { handleRequest } from './handlers.ts';
import { serveStdio } from './serve.ts';

serveStdio(handleRequest);
