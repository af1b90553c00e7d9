import { handleRequest } from './handlers.ts';
import { serveStdio } from './serve.ts';

const SHELVES = Array.from({ length: 6000 }, (_, shelf) => shelf + 10_000);

const note = (text: string) =>
  new Promise((resolve) => process.stderr.write(`${text}\n`, resolve));

serveStdio(async (request) => {
  await note(`Request ${request.id}, stock checked on ${SHELVES}`);
  return handleRequest(request);
});
