import { readLines } from './framer.ts';
import { isRequest, parseMessage } from './json-rpc.ts';
import { handle } from './kitchen.ts';

let unanswered = 0;

readLines(process.stdin, async (line) => {
  const message = parseMessage(line);
  if (!isRequest(message)) return;
  unanswered += 1;
  const response = await handle(message);
  process.stdout.write(`${JSON.stringify(response)}\n`);
  unanswered -= 1;
  if (unanswered === 0 && process.stdin.readableEnded) process.exit(0);
});

process.stdout.on('error', () => process.exit());
