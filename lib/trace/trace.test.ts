import { describe, expect, test } from 'vitest';
import { MAX_TRACE_BYTES, MAX_TRACE_EVENTS } from './limits';
import { TestTrace } from './test-trace';
import { lineText } from './text';
import { isLine } from './trace';

test('sorts lines into host output, server stderr and the timeline', () => {
  const trace = new TestTrace().spawn('1.1', { stderr: 'inherit' });
  trace.write('stdout', 'printed\n', '1').write('stderr', 'logged\n', '1', '1.1');
  trace.send('stdout', 'reply\n');
  expect(trace.hostOutput.map(lineText)).toEqual(['printed', 'logged']);
  expect(trace.serverStderr.map(lineText)).toEqual(['logged']);
  expect(trace.timeline.filter(isLine).map(lineText)).toEqual(['logged', 'reply']);
});

test('counts only the host’s own children as servers', () => {
  const trace = new TestTrace().spawn().spawn('1.1.1').spawn('1.2');
  expect(trace.servers.map(({ id }) => id)).toEqual(['1.1', '1.2']);
});

test('records the first EOF and the first exit', () => {
  const trace = new TestTrace().spawn().eof('stdout').eof('stdout').exit('1.1', 3).exit('1.1', 4);
  expect(trace.pipe('stdout').eofAt).toBe(2);
  expect(trace.processes.get('1.1').exit).toMatchObject({ code: 3, at: 4 });
});

test('never lets time run backwards', () => {
  const trace = new TestTrace();
  for (const time of [5, 3, 8]) trace.append({ type: 'notice', process: '1', text: '', time });
  expect(trace.events.map(({ time }) => time)).toEqual([0, 5, 5, 8]);
});

describe('limits', () => {
  test('takes events up to the limit and none after it', () => {
    const trace = new TestTrace().spawn();
    const event = { type: 'write', process: '1.1', pipe: '1.1:stdout', bytes: Uint8Array.of(1) };
    while (trace.events.length < MAX_TRACE_EVENTS) trace.append({ ...event, time: 0 });
    expect(trace.truncated).toBeUndefined();
    trace.exit();
    expect(trace.truncated).toBe('events');
    expect(trace.events.length).toBe(MAX_TRACE_EVENTS);
  });

  test('takes bytes up to the limit, and no event after one is refused', () => {
    const trace = new TestTrace().spawn();
    const bytes = new Uint8Array(MAX_TRACE_BYTES);
    trace.add({ type: 'write', process: '1.1', pipe: '1.1:stdout', bytes });
    expect(trace.truncated).toBeUndefined();
    trace.write('stdout', 'x').exit();
    expect(trace.truncated).toBe('bytes');
    expect(trace.events.length).toBe(3);
  });

  test('stops making lines when one write holds millions of them', () => {
    const trace = new TestTrace().spawn().write('stdout', '\n'.repeat(2_000_000));
    expect(trace.truncated).toBe('events');
    expect(trace.pipe('stdout').lines.length).toBe(MAX_TRACE_EVENTS);
  });
});
