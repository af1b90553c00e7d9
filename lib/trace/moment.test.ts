import { expect, test } from 'vitest';
import { findMoment } from './moment';
import { TestTrace } from './test-trace';

const trace = new TestTrace()
  .spawn('1.1', { stderr: 'inherit' }) // 1
  .send('stdin', 'ask\n') // 2, 3
  .send('stdout', 'one\ntwo\n', [2, 5]) // 4 to 7
  .write('stderr', 'log\n', '1', '1.1') // 8
  .exit() // 9
  .spawn('1.2') // 10
  .eof('stdout', '1.2') // 11
  .add({ type: 'stop', process: '1' }); // 12

test.each([
  [{ at: 0 }, 0],
  [{ at: 13 }, undefined],
  [{ event: 'spawn' }, 1],
  [{ event: 'read' }, 3],
  [{ event: 'read', stream: 'stdout' }, 5],
  [{ event: 'read', stream: 'stdout', nth: 3 }, 7],
  [{ event: 'read', stream: 'stdout', nth: 4 }, undefined],
  [{ event: 'write', stream: 'stderr' }, 8],
  [{ event: 'exit' }, 9],
  [{ event: 'exit', process: '1' }, undefined],
  [{ event: 'eof', stream: 'stdout' }, undefined],
  [{ event: 'eof', stream: 'stdout', process: '1.2' }, 11],
  [{ event: 'stop' }, 12],
  [{ line: 1, stream: 'stdout' }, 6],
  [{ line: 1, stream: 'stderr' }, 8],
  [{ line: 3, stream: 'stdout' }, undefined],
])('%j is event %s', (moment, at) => {
  expect(findMoment(trace, moment)).toBe(at);
});
