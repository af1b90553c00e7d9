import fc from 'fast-check';
import { expect, test } from 'vitest';
import { messageOf, parseMessage } from './message';
import { TestTrace, rpc } from './test-trace';

test.each([
  [rpc({ id: 0, method: 'ping' }), 'request'],
  [rpc({ id: '', method: 'ping' }), 'request'],
  [rpc({ method: 'ping' }), 'notification'],
  [rpc({ id: 1, result: null }), 'result'],
  [rpc({ id: null, error: {} }), 'error'],
  [` ${rpc({ id: 1, result: {} }).trim()}\r`, 'result'],
  [rpc({ id: null, method: 'ping' }), 'not-json-rpc'],
  [rpc({ id: 1, result: {}, error: {} }), 'not-json-rpc'],
  [rpc({ id: 1 }), 'not-json-rpc'],
  ['{"id":1,"result":{}}', 'not-json-rpc'],
  [`[${rpc({ method: 'ping' })}]`, 'not-json-rpc'],
  [`\ufeff${rpc({ method: 'ping' })}`, 'not-json'],
  ['[info] ready', 'not-json'],
  ['', 'not-json'],
])('%j is %s', (text, kind) => {
  expect(parseMessage(text).kind).toBe(kind);
});

test('calls text JSON exactly when JSON.parse does', () => {
  const parses = (text) => {
    try {
      JSON.parse(text);
      return true;
    } catch {
      return false;
    }
  };
  fc.assert(
    fc.property(fc.oneof(fc.json(), fc.string()), (text) => {
      expect(parseMessage(text).kind !== 'not-json').toBe(parses(text));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('parses a line again once it has grown, and not before', () => {
  const text = rpc({ method: 'ping' });
  const trace = new TestTrace().spawn().write('stdout', text.slice(0, 9));
  const [line] = trace.pipe('stdout').lines;
  expect(messageOf(line).kind).toBe('not-json');
  trace.write('stdout', text.slice(9));
  expect(messageOf(line).kind).toBe('notification');
  expect(messageOf(line)).toBe(messageOf(line));
});
