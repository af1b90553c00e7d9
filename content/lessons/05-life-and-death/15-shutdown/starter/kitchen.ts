import { setTimeout as sleep } from 'node:timers/promises';
import { handleRequest } from './handlers.ts';
import type { Request, Response } from './json-rpc.ts';

/** An order takes a moment to make. */
export async function handle(request: Request): Promise<Response> {
  if (request.params?.name === 'place_order') await sleep(200);
  return handleRequest(request);
}
