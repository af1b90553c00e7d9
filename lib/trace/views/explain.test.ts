import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { TestTrace, rpc } from '@/lib/trace/test-trace';
import { explain } from './explain';
import { focusOnEntry, focusOnEvent, sequenceIndexOf } from './focus';
import { defaultFocus } from './highlight';
import { landmarksOf } from './landmarks';
import { sequenceRowOf } from './sequence-row';

const ENDED = { live: false };
const REPLY = rpc({ id: 1, result: 'café' });
const INSIDE_E = REPLY.indexOf('é') + 1;
const server = () => new TestTrace().spawn();
const notesAt = (trace, focus = defaultFocus(trace, ENDED)) => explain(trace, focus, ENDED).notes;

test('a finished run opens on the last server, unless an earlier one has more to tell', () => {
  const twoServers = (first) =>
    server()
      .send('stdout', first)
      .spawn('1.2')
      .write('stdout', REPLY, '1.2')
      .read('stdout', REPLY, '1.2');
  expect(defaultFocus(twoServers(REPLY), ENDED).pipe.owner).toBe('1.2');
  expect(defaultFocus(twoServers('ready\n'), ENDED).pipe.owner).toBe('1.1');
});

test('the bytes in view are those of the chosen line, when a read holds several', () => {
  const trace = server().send('stdout', REPLY.repeat(3));
  const third = trace.pipe('stdout').lines[2];
  expect(explain(trace, focusOnEntry(trace, third), ENDED).anchor).toBe(third.start);
});

describe('the note that a finished run opens with', () => {
  test.each([
    ['This message arrives whole, in one read.', server().send('stdout', REPLY)],
    ['This message arrives in 3 reads.', server().send('stdout', REPLY, [4, 9])],
    ['Read 2 ends inside “é” (c3 | a9).', server().send('stdout', REPLY, [4, INSIDE_E])],
    ['Read 1 holds 2 messages.', server().send('stdout', REPLY + REPLY)],
    ['This line is not JSON.', server().send('stdout', REPLY).send('stdout', 'ready\n')],
    ['Byte 1 is a byte-order mark (ef bb bf).', server().send('stdout', `\ufeff${REPLY}`)],
    ['Byte 2 is not valid UTF-8 (ff).', server().send('stdout', [0x61, 0xff, 0x0a])],
    ['42 bytes written and never read.', server().write('stdout', REPLY)],
    ['No newline has followed.', server().send('stdout', REPLY.trim())],
    ['EOF, with no newline before it.', server().send('stdout', REPLY.trim()).eof('stdout')],
    ['No reads.', new TestTrace('record').spawn().write('stdout', REPLY)],
  ])('is no fault: %s', (title, trace) => {
    expect(notesAt(trace)[0].title).toBe(title);
    expect(notesAt(trace)[0].isFault).toBeFalsy();
  });

  test('finds a message cut off by EOF behind any number of whole ones', () => {
    const trace = server().send('stdout', REPLY.repeat(100)).send('stdout', '{"id"').eof('stdout');
    const cutOff = { title: 'EOF in the middle of a message.', isFault: true };
    expect(notesAt(trace)[0]).toMatchObject(cutOff);
    expect(notesAt(trace, focusOnEvent(trace, trace.events.length - 1))[0]).toMatchObject(cutOff);
  });

  test('does not call bytes never read when the run was stopped', () => {
    expect(notesAt(server().write('stdout', REPLY).add({ type: 'stop', process: '1' }))).toEqual(
      [],
    );
  });
});

test('tells the story of a message read by read', () => {
  const trace = server().send('stdout', REPLY, [4, INSIDE_E]);
  expect([2, 3, 4, 5].map((at) => notesAt(trace, focusOnEvent(trace, at))[0].title)).toEqual([
    'The server writes 42 bytes to stdout.',
    'Read 1 ends in the middle of a message.',
    'Read 2 ends inside “é” (c3 | a9).',
    'Read 3 brings the newline.',
  ]);
});

test('does not credit the program with a read that it never asked for', () => {
  const bytes = Uint8Array.of(0x0a);
  const trace = server().add({
    type: 'read',
    process: '1',
    pipe: '1.1:stderr',
    bytes,
    unheard: true,
  });
  expect(notesAt(trace, focusOnEvent(trace, 2))[0].title).toBe('No code was listening yet.');
});

test('every event and row of any traffic can be explained and found', () => {
  const step = fc.tuple(
    fc.constantFrom('write', 'read', 'send'),
    fc.constantFrom('stdin', 'stdout', 'stderr'),
    fc.oneof(fc.constantFrom(REPLY, '\n\n', '{', ''), fc.uint8Array({ maxLength: 5 })),
  );
  fc.assert(
    fc.property(fc.array(step), (steps) => {
      const trace = server();
      for (const [action, stream, data] of steps) landmarksOf(trace[action](stream, data));
      trace.eof('stdout');
      for (const at of trace.events.keys()) {
        expect(explain(trace, focusOnEvent(trace, at), ENDED).anchor).toBeGreaterThanOrEqual(0);
      }
      landmarksOf(trace).sequence.forEach((entry, index) => {
        const focus = focusOnEntry(trace, entry);
        expect(explain(trace, focus, ENDED).notes.length).toBeLessThan(4);
        expect(sequenceRowOf(trace, entry).label).not.toBe('');
        expect(sequenceIndexOf(trace, focus)).toBe(index);
      });
    }),
    { seed: 1, numRuns: 200 },
  );
});
