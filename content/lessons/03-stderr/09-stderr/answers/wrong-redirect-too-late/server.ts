console.log = console.info = console.error;

import { ringUp } from './till.ts';
import { handleRequest } from './handlers.ts';
import { serveStdio } from './serve.ts';
import { log } from './log.ts';

log('Open for orders');

serveStdio((request) => {
  if (request.params?.name === 'place_order') {
    ringUp();
    log('Brewing...');
  }
  return handleRequest(request);
});
