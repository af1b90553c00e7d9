import './loyalty.ts';
import { handleRequest } from './handlers.ts';
import { serveStdio } from './serve.ts';

console.error(`Signed in to the café with ${process.env.CAFE_TOKEN}`);

serveStdio(handleRequest);
