import type { Writable } from 'node:stream';

/** Gives a function that writes one record. */
export function openOutput(stream: Writable) {
  return (record: string) => void stream.write(`${record}\r\n`);
}
