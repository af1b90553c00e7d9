import { readLines } from './framer.ts';
import { failure, isRequest, parseMessage } from './json-rpc.ts';
import type { Message, Request, Response } from './json-rpc.ts';
import { writeMessage } from './writer.ts';

type Handler = (request: Request) => Promise<Response>;

/**
 * Serves requests from stdin, several at a time. Once stdin has ended and the
 * last reply is out, nothing is left to wait for, and Node exits by itself.
 */
export function serveStdio(handle: Handler): void {
  // EPIPE: the host has gone, and nobody is left to answer.
  process.stdout.on('error', () => process.exit());

  // A write that fails also emits 'error', which is handled above.
  const send = (response: Response) =>
    writeMessage(process.stdout, response).catch(() => {});

  readLines(process.stdin, async (line) => {
    let message: Message;
    try {
      message = parseMessage(line);
    } catch (error) {
      return send(failure(undefined, error));
    }
    if (isRequest(message)) await send(await handle(message));
  });
}
