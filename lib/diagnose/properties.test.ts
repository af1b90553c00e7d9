import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diagnose } from './diagnose';
import { OK, PING, Script, bare, header, line, pretty } from './testing/script';

const options = { seed: 1, numRuns: 300 };
const fragment = fc.oneof(
  fc
    .constantFrom(
      OK,
      PING,
      bare(OK),
      pretty(OK),
      header(OK),
      '\n',
      '\r',
      '{',
      '[',
      '"',
      '\\',
      '\ufeff',
    )
    .map((text) => Buffer.from(text)),
  fc.uint8Array({ maxLength: 6 }).map((array) => Buffer.from(array)),
  fc.json({ maxDepth: 2 }).map((text) => Buffer.from(text)),
  fc
    .dictionary(
      fc.constantFrom('id', 'method', 'result', 'error', 'params'),
      fc.jsonValue({ maxDepth: 2 }),
    )
    .map((message) => Buffer.from(line(message))),
);
const stream = fc.array(fragment, { maxLength: 12 }).map((parts) => Buffer.concat(parts));

test('any bytes give the same diagnoses under any reads, and nothing throws', () => {
  const summary = (input: Buffer, output: Buffer, size: number) => {
    const script = new Script('node').write('stdin', input);
    for (let from = 0; from < output.length; from += size) {
      const bytes = output.subarray(from, from + size);
      script.add({ type: 'read', process: '1', pipe: '1.1:stdout', bytes });
      diagnose(script.trace, { ended: false });
    }
    const found = diagnose(script.finish().trace);
    return found.map(({ at: _, ...rest }) => JSON.stringify(rest)).sort();
  };
  fc.assert(
    fc.property(stream, stream, fc.integer({ min: 1, max: 60 }), (input, output, size) => {
      expect(summary(input, output, size)).toEqual(summary(input, output, Infinity));
    }),
    options,
  );
});

test('healthy traffic gets none, wherever it is cut off or stopped', () => {
  const talk = fc.tuple(fc.array(fc.jsonValue(), { maxLength: 4 }), fc.nat());
  fc.assert(
    fc.property(talk, ([values, cut]) => {
      const replies = Buffer.from(values.map((result, id) => line({ id, result })).join(''));
      const upTo = (length: number) =>
        new Script()
          .write(
            'stdin',
            ...values.map((value, id) => line({ id, method: 'a', params: { value } })),
          )
          .write('stdout', replies.subarray(0, length));
      const partial = () => upTo(cut % (replies.length + 1));
      const cutOff = partial();
      cutOff.trace.truncated = 'file';
      expect([
        ...upTo(Infinity).finish().codes(),
        ...partial().codes(false),
        ...partial().stop().codes(),
        ...cutOff.codes(),
      ]).toEqual([]);
    }),
    options,
  );
});
