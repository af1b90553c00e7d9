import { expect, test } from 'vitest';
import { TestTrace } from '@/lib/trace/test-trace';
import { connectionAt } from './connection';

const atEnd = (trace, subject?) => connectionAt(trace, trace.events.length - 1, subject);
const statuses = ({ pipes }) => pipes.map(({ status }) => status);

test('follows bytes from the pipe into the reader, and out at the newline', () => {
  const trace = new TestTrace().spawn().send('stdout', 'abc\nde\n', [2, 5]);
  const states = [1, 2, 3, 4, 5].map((cursor) => {
    const { pipes, host } = connectionAt(trace, cursor);
    return `${pipes[1].unread} unread, ${host.held} held`;
  });
  expect(states).toEqual([
    '0 unread, 0 held',
    '7 unread, 0 held',
    '5 unread, 2 held',
    '2 unread, 1 held',
    '0 unread, 0 held',
  ]);
});

test('tells an exit from the EOF that follows it', () => {
  const trace = new TestTrace().spawn().exit('1.1', null, 'SIGKILL').eof('stdout');
  expect(connectionAt(trace, 0).server).toBeUndefined();
  expect(connectionAt(trace, 1).server.status).toBe('running');
  expect(statuses(connectionAt(trace, 2))).toEqual(['closed', 'closed', 'closed']);
  expect(statuses(atEnd(trace))).toEqual(['closed', 'eof', 'closed']);
  expect(atEnd(trace).server).toMatchObject({ status: 'killed · SIGKILL', state: 'failed' });
});

test('keeps a pipe open while a descendant holds it', () => {
  const trace = new TestTrace().spawn().spawn('1.1.1', { stdout: 'inherit' }).exit();
  expect(statuses(atEnd(trace))).toEqual(['closed', 'open', 'closed']);
  expect(atEnd(trace).descendants).toMatchObject([{ id: '1.1.1', state: 'running' }]);
});

test('names streams that are no pipes', () => {
  const trace = new TestTrace().spawn('1.1', { stdin: 'ignore', stderr: 'inherit' });
  expect(statuses(atEnd(trace))).toEqual(['ignored', 'open', 'inherited']);
});

test('shows the latest server, even one that never started, unless asked for another', () => {
  const trace = new TestTrace().spawn().exit();
  const launch = { command: 'npx', args: [], code: 'ENOENT' };
  trace.add({ type: 'spawn-error', process: '1.2', parent: '1', ...launch });
  expect(atEnd(trace)).toMatchObject({
    server: { name: 'npx', status: 'failed · ENOENT' },
    pipes: [],
    serverCount: 2,
  });
  expect(atEnd(trace, '1.1').server.status).toBe('exited · code 0');
});

test('calls no byte unread where reads cannot be seen', () => {
  const recorded = new TestTrace('record').spawn().write('stdin', 'a\n');
  const foreign = new TestTrace().spawn('1.1', {}, 'python3').write('stdin', 'a\n');
  expect([recorded, foreign].map((trace) => atEnd(trace).pipes[0].unread)).toEqual([0, 0]);
});
