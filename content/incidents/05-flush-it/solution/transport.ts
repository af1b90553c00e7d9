import { readLines } from './framer.ts';
import type { Message } from './json-rpc.ts';

export function listen(onMessage: (text: string) => void): void {
  readLines(process.stdin, onMessage);
}

export function send(message: Message): void {
  process.stdout.write(`${JSON.stringify(message)}\n`);
}
