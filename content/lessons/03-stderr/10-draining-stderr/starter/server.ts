import { DEBUG_LOG } from './debug.ts';
import { handleRequest } from './handlers.ts';
import { serveStdio } from './serve.ts';

const log = (text: string) =>
  new Promise((resolve) => process.stderr.write(text, resolve));

async function useTill() {
  await log('fatal: the till is out of paper\n');
  process.exit(1);
}

await log('Open for orders\n');

serveStdio(async (request) => {
  if (request.method === 'tools/call') await log(DEBUG_LOG);
  if (request.params?.name === 'place_order') await useTill();
  return handleRequest(request);
});
