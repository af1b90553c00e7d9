import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { paceReads } from './pace-reads';

// Fake timers replace the globals, and not what the module exports.
vi.mock('node:timers', () => ({
  setTimeout: (...args: Parameters<typeof setTimeout>) => setTimeout(...args),
  clearTimeout: (timer) => clearTimeout(timer),
  setImmediate,
}));
beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => vi.useRealTimers());

/** Each step is a chunk that arrives, a pause in ms, or a function to wait for. */
async function joinedReads(...steps: (string | number | (() => Promise<unknown>))[]) {
  const stream = new Readable({ read() {} });
  paceReads(stream, { kind: 'joined' });
  const reads = stream.map(String).toArray();
  for (const step of steps) {
    if (typeof step === 'string') stream.push(Buffer.from(step));
    else if (typeof step === 'number') vi.advanceTimersByTime(step);
    else await step();
  }
  stream.push(null);
  return reads;
}

test('joins chunks until the writer pauses', async () => {
  const reads = await joinedReads('a', 24, nextTurn, 'b', 25, nextTurn, 'c');
  expect(reads).toEqual(['ab', 'c']);
});

test('joins a chunk that came while the reader was held up', async () => {
  expect(await joinedReads('a', 300, 'b', nextTurn, 'c')).toEqual(['ab', 'c']);
});

test('does not wait for ever on a writer that never pauses', async () => {
  const steady = Array(12).fill(['a', 20]).flat();
  expect(await joinedReads(...steady, 'b')).toEqual(['a'.repeat(12), 'b']);
});
