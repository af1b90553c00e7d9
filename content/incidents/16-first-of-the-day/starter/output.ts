import type { Writable } from 'node:stream';

const PREAMBLE = Buffer.from([239, 187, 191]);

/** Gives a function that writes one record. */
export function openOutput(stream: Writable) {
  stream.write(PREAMBLE);
  return (record: string) => void stream.write(`${record}\r\n`);
}
