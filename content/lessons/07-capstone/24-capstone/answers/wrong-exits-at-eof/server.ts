import { Console } from 'node:console';
import { readLines } from './framer.ts';
import { handleRequest } from './handlers.ts';
import { failure, isObject, isRequest, parseMessage } from './json-rpc.ts';
import type { Message, Request, Response } from './json-rpc.ts';
import { addStamp } from './loyalty.ts';
import { VERSION_KEY } from './mcp.ts';
import { Session } from './session.ts';
import { writeMessage } from './writer.ts';

// From here on, whatever any code logs goes to stderr.
globalThis.console = new Console(process.stderr);

/** Answers a request of revision 2026-07-28. Every order earns a stamp. */
function handle(request: Request): Promise<Response> {
  if (request.params?.name === 'place_order') addStamp();
  return handleRequest(request);
}

const legacy = new Session(handle);

async function answer(line: string): Promise<Response | undefined> {
  let message: Message;
  try {
    message = parseMessage(line);
  } catch (error) {
    return failure(undefined, error);
  }
  if (isRequest(message)) {
    const meta = message.params?._meta;
    if (isObject(meta) && VERSION_KEY in meta) return handle(message);
  }
  return legacy.receive(message);
}

// EPIPE: the host has gone, and nobody is left to answer.
process.stdout.on('error', () => process.exit());

process.stdin.on('end', () => process.exit(0));

readLines(process.stdin, async (line) => {
  const reply = await answer(line);
  if (reply) await writeMessage(process.stdout, reply).catch(() => {});
});
