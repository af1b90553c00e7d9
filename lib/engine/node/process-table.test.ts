import { expect, test } from 'vitest';
import { TestTrace } from '@/lib/trace/test-trace';
import { ProcessTable } from './process-table';

test('a child that crashes before its spawn is reported still gets its crash report', () => {
  const [host, server] = new TestTrace().spawn('1.1', { stderr: 'inherit' }).events;
  const crash = { type: 'uncaught', process: '1.1', name: 'Error', message: '', stack: '' };
  const table = new ProcessTable();
  const ordered = [];
  table.admit(host, ordered);
  table.admit(crash, ordered);
  expect(table.unseenWriterOf('1:stderr')).toBe('1.1');
  table.admit(server, ordered);
  expect(ordered).toEqual([host, server, crash]);
});
