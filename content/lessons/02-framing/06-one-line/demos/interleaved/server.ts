import { readLines } from './framer.ts';
import { handleRequest } from './handlers.ts';

const write = (bytes: Buffer) =>
  new Promise((resolve) => process.stdout.write(bytes, resolve));

readLines(process.stdin, async (line) => {
  const reply = await handleRequest(JSON.parse(line));
  const bytes = Buffer.from(`${JSON.stringify(reply)}\n`);
  for (let start = 0; start < bytes.length; start += 128) {
    await write(bytes.subarray(start, start + 128));
  }
});
