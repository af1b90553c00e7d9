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

  async function send(response: Response): Promise<void> {
    try {
      await writeMessage(process.stdout, response);
    } catch (error) {
      // A write that fails also emits 'error', which is handled above.
      if ('code' in (error as Error)) return;
      // The result has no JSON form. Silence would leave the host waiting.
      console.error(error);
      await send(failure(response.id, error));
    }
  }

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
