import { handleRequest } from './handlers.ts';
import { serveStdio } from './serve.ts';

serveStdio(async (request) => {
  console.error(`Handling ${request.method}`);
  return handleRequest(request);
});
