import { handleRequest } from './handlers.ts';
import { serveStdio } from './serve.ts';
import { refreshStock, reserve } from './stock.ts';

refreshStock();

serveStdio(async (request) => {
  await reserve();
  return handleRequest(request);
});
