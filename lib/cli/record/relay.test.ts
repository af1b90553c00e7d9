import { once } from 'node:events';
import { PassThrough, Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { Relay } from './relay';

test('stops reading while the other side is not, and then goes on', async () => {
  const chunk = Buffer.alloc(1024 * 1024);
  const source = Readable.from(Array(10).fill(chunk));
  const sink = new PassThrough();
  let copied = 0;
  const relay = new Relay(source, sink, { data: () => (copied += 1), ended() {}, failed() {} });

  await once(source, 'pause');
  expect(copied).toBe(1);
  sink.resume();
  await relay.done;
  expect(copied).toBe(10);
});
