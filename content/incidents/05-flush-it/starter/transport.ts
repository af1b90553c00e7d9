import type { Message } from './json-rpc.ts';

export function listen(onMessage: (text: string) => void): void {
  let held = Buffer.alloc(0);
  process.stdin.on('data', (chunk: Buffer) => {
    held = Buffer.concat([held, chunk]);
    let gap: number;
    while ((gap = held.indexOf('\r\n\r\n')) !== -1) {
      const size = Number(/\d+/.exec(held.toString('utf8', 0, gap)));
      const end = gap + 4 + size;
      if (held.length < end) return;
      onMessage(held.toString('utf8', gap + 4, end));
      held = held.subarray(end);
    }
  });
}

export function send(message: Message): void {
  const body = JSON.stringify(message);
  const size = Buffer.byteLength(body);
  process.stdout.write(`Content-Length: ${size}\r\n\r\n${body}`);
}
