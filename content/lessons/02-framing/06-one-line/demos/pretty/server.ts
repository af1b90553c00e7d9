import { readLines } from './framer.ts';
import { handleRequest } from './handlers.ts';

readLines(process.stdin, async (line) => {
  const reply = await handleRequest(JSON.parse(line));
  process.stdout.write(`${JSON.stringify(reply, null, 2)}\n`);
});
