import { handleRequest } from './handlers.ts';
import { serveStdio } from './serve.ts';
import { record } from './support.ts';

record('info', 'Open for orders');

serveStdio(async (request) => {
  record('debug', `Handling request ${request.id}`);
  const response = await handleRequest(request);
  if ('error' in response) record('error', response.error.message);
  return response;
});
