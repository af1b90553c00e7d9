import { readLines } from './framer.ts';
import { isRequest, parseMessage } from './json-rpc.ts';
import { handle } from './kitchen.ts';

readLines(process.stdin, async (line) => {
  const message = parseMessage(line);
  if (!isRequest(message)) return;
  const response = await handle(message);
  process.stdout.write(`${JSON.stringify(response)}\n`);
});

process.stdin.on('end', () => process.exit(0));
