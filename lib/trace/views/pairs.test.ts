import { expect, test } from 'vitest';
import { TestTrace, rpc } from '@/lib/trace/test-trace';
import { counterpartOf } from './pairs';

const ask = (id) => rpc({ id, method: 'ping' });
const answer = (id) => rpc({ id, result: {} });
const pairsOf = (trace, stream) =>
  trace.pipe(stream).lines.map((line) => counterpartOf(trace, line)?.index);

test('pairs replies that come out of order, and only ids of the same type', () => {
  const trace = new TestTrace().spawn().send('stdin', ask(1) + ask(2) + ask(3));
  trace.send('stdout', answer(2) + answer(1) + answer('3'));
  expect(pairsOf(trace, 'stdin')).toEqual([1, 0, undefined]);
  expect(pairsOf(trace, 'stdout')).toEqual([1, 0, undefined]);
});

test('keeps each direction’s ids apart', () => {
  const trace = new TestTrace().spawn().send('stdin', ask(1)).send('stdout', ask(1));
  trace.send('stdin', answer(1)).send('stdout', answer(1));
  expect(pairsOf(trace, 'stdin')).toEqual([1, 0]);
});

test('pairs nothing on stderr', () => {
  const trace = new TestTrace().spawn().send('stdin', ask(1)).send('stderr', answer(1));
  expect(pairsOf(trace, 'stderr')).toEqual([undefined]);
});
