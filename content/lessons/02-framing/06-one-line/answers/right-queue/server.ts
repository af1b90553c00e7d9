import { readLines } from './framer.ts';
import { handleRequest } from './handlers.ts';
import { isObject, isRequest, parseMessage } from './json-rpc.ts';
import type { Notification, Request } from './json-rpc.ts';
import { writeMessage } from './writer.ts';

/** A request that carries a progress token wants to hear how it is going. */
async function reportProgress({ params }: Request): Promise<void> {
  const meta = params?._meta;
  if (!isObject(meta) || meta.progressToken === undefined) return;
  const notification: Notification = {
    jsonrpc: '2.0',
    method: 'notifications/progress',
    params: { progressToken: meta.progressToken, progress: 1 },
  };
  void writeMessage(process.stdout, notification);
}

readLines(process.stdin, async (line) => {
  const message = parseMessage(line);
  if (!isRequest(message)) return;
  await reportProgress(message);
  await writeMessage(process.stdout, await handleRequest(message));
});
