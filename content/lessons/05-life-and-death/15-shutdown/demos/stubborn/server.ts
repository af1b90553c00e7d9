import { handleRequest } from './handlers.ts';
import { serveStdio } from './serve.ts';

serveStdio(handleRequest);

setInterval(() => {}, 1000);
process.on('SIGTERM', () => console.error('In a minute!'));
