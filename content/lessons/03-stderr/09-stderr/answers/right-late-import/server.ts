import { handleRequest } from './handlers.ts';
import { serveStdio } from './serve.ts';
import { log } from './log.ts';

for (const method of ['log', 'info'] as const) {
  console[method] = (...parts) => process.stderr.write(`${parts.join(' ')}\n`);
}
const { ringUp } = await import('./till.ts');

log('Open for orders');

serveStdio((request) => {
  if (request.params?.name === 'place_order') {
    ringUp();
    process.stderr.write('Brewing... ');
  }
  return handleRequest(request);
});
