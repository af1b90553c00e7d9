import { setTimeout as sleep } from 'node:timers/promises';
import { handleRequest } from './handlers.ts';
import { isObject, type Params } from './json-rpc.ts';
import { serveStdio } from './serve.ts';
import { writeMessage } from './writer.ts';

const STEPS = 3;

async function brew({ _meta }: Params): Promise<void> {
  const progressToken = isObject(_meta) ? _meta.progressToken : undefined;
  for (let progress = 1; progress <= STEPS; progress++) {
    await sleep(100);
    if (progressToken === undefined) continue;
    await writeMessage(process.stdout, {
      jsonrpc: '2.0',
      method: 'notifications/progress',
      params: { progressToken, progress, total: STEPS },
    });
  }
}

serveStdio(async (request) => {
  if (request.params?.name === 'place_order') await brew(request.params);
  return handleRequest(request);
});
