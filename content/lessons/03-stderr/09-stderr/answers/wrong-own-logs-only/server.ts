import { ringUp } from './till.ts';
import { handleRequest } from './handlers.ts';
import { serveStdio } from './serve.ts';

const log = console.error;

log('Open for orders');

serveStdio((request) => {
  if (request.params?.name === 'place_order') {
    ringUp();
    log('Brewing...');
  }
  return handleRequest(request);
});
