import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scanJson, skipSpace } from './scan-json';

const scan = (bytes: Uint8Array) => scanJson(bytes, 0, bytes.length);
const options = { seed: 1, numRuns: 1000 };

test('finds the end of any object, and calls each shorter prefix open', () => {
  fc.assert(
    fc.property(fc.jsonValue({ maxDepth: 3 }), fc.nat(2), fc.nat(), (value, indent, cut) => {
      const bytes = Buffer.from(JSON.stringify({ value }, null, indent));
      expect(scan(Buffer.concat([bytes, bytes]))).toEqual({
        status: 'complete',
        end: bytes.length,
      });
      expect(scan(bytes.subarray(0, cut % bytes.length)).status).toBe('open');
    }),
    options,
  );
});

test('agrees with JSON.parse on damaged text', () => {
  const patch = fc.constantFrom('', ...'{}[]",:\\0-.eu t\t');
  fc.assert(
    fc.property(fc.json({ maxDepth: 2 }), fc.nat(), patch, (json, place, patch) => {
      const at = place % json.length;
      const bytes = Buffer.from(json.slice(0, at) + patch + json.slice(at + 1));
      const { status, end } = scan(bytes);
      const parse = expect(() => JSON.parse(bytes.toString()));
      if (status === 'complete' && skipSpace(bytes, end, bytes.length) === bytes.length)
        parse.not.toThrow();
      else parse.toThrow();
    }),
    options,
  );
});
