import { handleRequest } from './handlers.ts';
import type { Request, Response } from './json-rpc.ts';
import { addStamp } from './loyalty.ts';

/** Answers a request of revision 2026-07-28. Every order earns a stamp. */
function handle(request: Request): Promise<Response> {
  if (request.params?.name === 'place_order') addStamp();
  return handleRequest(request);
}

// A first draft. It works on a good day, for one kind of client.
process.stdin.on('data', async (chunk) => {
  const reply = await handle(JSON.parse(chunk.toString()));
  process.stdout.write(`${JSON.stringify(reply)}\n`);
});
