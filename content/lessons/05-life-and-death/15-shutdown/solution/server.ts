import { readLines } from './framer.ts';
import { isRequest, parseMessage } from './json-rpc.ts';
import { handle } from './kitchen.ts';

// Once stdin has ended and the last reply is out, Node exits by itself.
readLines(process.stdin, async (line) => {
  const message = parseMessage(line);
  if (!isRequest(message)) return;
  const response = await handle(message);
  process.stdout.write(`${JSON.stringify(response)}\n`);
});

// EPIPE: the host has gone, and nobody is left to answer.
process.stdout.on('error', () => process.exit());
