import { setTimeout as sleep } from 'node:timers/promises';
import { handleRequest } from './handlers.ts';
import { serveStdio } from './serve.ts';

// The price list is one connection, which takes one lookup at a time.
let lookups = Promise.resolve();

serveStdio(async (request) => {
  const isBaked = JSON.stringify(request.params).includes('croissant');
  await (lookups = lookups.then(() => sleep(isBaked ? 400 : 50)));
  return handleRequest(request);
});
