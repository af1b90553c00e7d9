import type { Readable } from 'node:stream';

/** What Node 24's readline takes for the end of a line. */
const LINE_BREAK = /\r\n|[\n\r\u2028\u2029]/;

export function readLines(
  stream: Readable,
  onLine: (line: string) => void,
): void {
  let unfinished = '';
  stream.setEncoding('utf8').on('data', (text: string) => {
    const lines = (unfinished + text).split(LINE_BREAK);
    unfinished = lines.pop() ?? '';
    for (const line of lines) onLine(line);
  });
}
