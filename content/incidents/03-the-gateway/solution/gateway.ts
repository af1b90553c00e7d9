import type { Request, Response } from './json-rpc.ts';

type Handler = (request: Request) => Promise<Response>;

const toEntry = ({ id, method }: Request) => ({ id: `${id}`, method });

export function audited(handle: Handler): Handler {
  return async (request) => {
    const entry = toEntry(request);
    const started = Date.now();
    const response = await handle(request);
    const outcome = 'error' in response ? 'failed' : 'succeeded';
    const took = Date.now() - started;
    console.error(
      `audit: ${entry.id} ${entry.method} ${outcome} in ${took} ms`,
    );
    return response;
  };
}
