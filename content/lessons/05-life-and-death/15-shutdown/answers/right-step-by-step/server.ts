import { readLines } from './framer.ts';
import { handle } from './kitchen.ts';
import { writeMessage } from './writer.ts';

const work: Promise<void>[] = [];

readLines(process.stdin, (line) => {
  const message = JSON.parse(line);
  if (message.id === undefined) return;
  work.push(
    handle(message)
      .then((reply) => writeMessage(process.stdout, reply))
      .catch(() => {}),
  );
});

process.stdout.on('error', () => {});
process.stdin.on('end', () => Promise.all(work).then(() => process.exit(0)));
