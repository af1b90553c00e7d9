import { readLines } from './framer.ts';
import { handleRequest } from './handlers.ts';
import { writeMessage } from './writer.ts';

readLines(process.stdin, async (line) => {
  const message = JSON.parse(line);
  if (!message.id) return;
  await writeMessage(process.stdout, await handleRequest(message));
});
