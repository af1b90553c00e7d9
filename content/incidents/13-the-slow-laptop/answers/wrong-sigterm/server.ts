import { handleRequest } from './handlers.ts';
import { serveStdio } from './serve.ts';
import { refreshStock, reserve } from './stock.ts';

refreshStock();
const refreshing = setInterval(refreshStock, 30_000);
process.on('SIGTERM', () => clearInterval(refreshing));

serveStdio(async (request) => {
  await reserve();
  return handleRequest(request);
});
