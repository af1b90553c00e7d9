import { ringUp } from './till.ts';
import { handleRequest } from './handlers.ts';
import { serveStdio } from './serve.ts';
import { log } from './log.ts';

log('Open for orders');

serveStdio((request) => {
  if (request.params?.name === 'place_order') {
    ringUp();
    process.stdout.write('Brewing... ');
  }
  return handleRequest(request);
});
