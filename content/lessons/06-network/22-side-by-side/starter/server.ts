import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { guard } from './guard.ts';
import { handleRequest } from './handlers.ts';
import { listen, openStream, type Handler } from './http.ts';
import { httpRoute } from './serve-http.ts';

// A bad network: the first call of each tool runs, and then loses its stream.
const called = new Set<unknown>();

const flaky =
  (response: ServerResponse): Handler =>
  async (request) => {
    const reply = await handleRequest(request);
    const tool = request.params?.name;
    console.error(`Ran ${tool}`);
    if (!called.has(tool)) {
      called.add(tool);
      openStream(response);
      response.write(': working\n\n');
      await sleep(20);
      response.destroy();
    }
    return reply;
  };

const address = await listen(
  guard((request, response) => httpRoute(flaky(response))(request, response)),
);
console.log(`${address}/mcp`);
