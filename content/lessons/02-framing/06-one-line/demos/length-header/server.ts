import { readLines } from './framer.ts';
import { handleRequest } from './handlers.ts';

readLines(process.stdin, async (line) => {
  const body = JSON.stringify(await handleRequest(JSON.parse(line)));
  const header = `Content-Length: ${Buffer.byteLength(body)}\r\n\r\n`;
  process.stdout.write(header + body);
});
