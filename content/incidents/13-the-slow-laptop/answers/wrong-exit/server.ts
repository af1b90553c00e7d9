import { handleRequest } from './handlers.ts';
import { serveStdio } from './serve.ts';
import { refreshStock, reserve } from './stock.ts';

refreshStock();
setInterval(refreshStock, 30_000);
process.stdin.on('end', () => process.exit(0));

serveStdio(async (request) => {
  await reserve();
  return handleRequest(request);
});
