import { writeOrder } from './book.ts';
import { handleRequest } from './handlers.ts';
import type { Params } from './json-rpc.ts';
import { serveStdio } from './serve.ts';

serveStdio((request) => {
  writeOrder(request.params?.arguments as Params);
  // The first attempt dies between the work and the reply.
  if (process.argv[2] === '1') process.kill(process.pid, 'SIGKILL');
  return handleRequest(request);
});
