import type { Readable } from 'node:stream';

/** Calls `onMessage` with each JSON message that arrives on the stream. */
export function readMessages(
  stream: Readable,
  onMessage: (message: unknown) => void,
): void {
  void (async () => {
    let buffer = Buffer.alloc(0);
    for await (const chunk of stream) {
      buffer = Buffer.concat([buffer, chunk]);
      let end: number;
      while ((end = buffer.indexOf(0x0a)) !== -1) {
        onMessage(JSON.parse(buffer.toString('utf8', 0, end)));
        buffer = buffer.subarray(end + 1);
      }
    }
  })();
}
