import { log } from './log.ts'; // First, so that it runs before the rest.
import { ringUp } from './till.ts';
import { handleRequest } from './handlers.ts';
import { serveStdio } from './serve.ts';

log('Open for orders');

serveStdio((request) => {
  if (request.params?.name === 'place_order') {
    ringUp();
    log('Brewing...');
  }
  return handleRequest(request);
});
