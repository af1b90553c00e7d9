import { expect, test } from 'vitest';
import { TestTrace, rpc } from '@/lib/trace/test-trace';
import { landmarksOf } from './landmarks';
import { sequenceRowOf } from './sequence-row';

const rowsOf = (trace) =>
  landmarksOf(trace).sequence.map((entry) => {
    const { shape, label, details, party } = sequenceRowOf(trace, entry);
    return [shape, label, party, ...details].filter(Boolean).join(' | ');
  });

test('draws a conversation, with a stack as one row', () => {
  const trace = new TestTrace()
    .spawn()
    .send('stdin', rpc({ id: '1', method: 'ping' }) + rpc({ method: 'notifications/cancelled' }))
    .send('stdout', rpc({ id: 1, error: { code: -32601 } }), [5])
    .send('stderr', 'Error: boom\n  at a\n  at b\n')
    .send('stdout', '{"id"')
    .eof('stdout')
    .exit('1.1', 1)
    .spawn('1.2')
    .spawn('1.2.1');
  expect(rowsOf(trace)).toEqual([
    'on-host | start | node host.ts',
    'to-server | spawn | node server.ts',
    'to-server | ping | id "1"',
    'to-server | notifications/cancelled',
    'to-host | error -32601 | id 1 | 2 reads',
    'to-host | Error: boom | stderr | 3 lines',
    'to-host | {"id" | stdout | no newline',
    'to-host | EOF | stdout',
    'to-host | exit | code 1',
    'to-server | spawn | server 2 | node server.ts',
    'on-server | spawn | server 2’s child | node server.ts',
  ]);
});

test('draws no arrow for bytes that are thrown away', () => {
  const trace = new TestTrace().spawn('1.1', { stderr: 'ignore' }).write('stderr', 'lost\n');
  expect(rowsOf(trace).at(-1)).toBe('on-server | lost | stderr');
});
