import { readLines } from './framer.ts';
import { handleRequest } from './handlers.ts';
import type { Id } from './json-rpc.ts';
import { prepare } from './kitchen.ts';
import { writeMessage } from './writer.ts';

const running = new Map<Id, AbortController>();

readLines(process.stdin, async (line) => {
  const message = JSON.parse(line);
  const { id, params } = message;
  if (message.method === 'notifications/cancelled') {
    running.get(params.requestId)?.abort();
  }
  if (id === undefined) return;

  const controller = new AbortController();
  running.set(id, controller);
  try {
    if (params.name === 'place_order') {
      await prepare(params.arguments.item, controller.signal);
      console.error(`Café: made one ${params.arguments.item}`);
    }
    await writeMessage(process.stdout, await handleRequest(message));
  } catch (error) {
    if (!controller.signal.aborted) throw error;
    console.error(`Café: stopped work on request ${id}`);
  } finally {
    running.delete(id);
  }
});
