import type { Readable } from 'node:stream';
import { readLines } from './framer.ts';

export function readMessages(
  stream: Readable,
  onMessage: (message: unknown) => void,
): void {
  readLines(stream, (line) => onMessage(JSON.parse(line)));
}
