import fc from 'fast-check';
import { expect, test } from 'vitest';
import { previewJson } from './json-preview';

test('prints a small value as JSON.stringify does', () => {
  fc.assert(
    fc.property(fc.json({ maxDepth: 2 }), (text) => {
      expect(previewJson(JSON.parse(text))).toBe(JSON.stringify(JSON.parse(text), null, 2));
    }),
    { seed: 1 },
  );
});

test.each([
  ['long', 'x'.repeat(1_000_000), '999,500 more characters'],
  ['wide', Array(100_000).fill(0), '99,601 more values'],
  ['deep', JSON.parse('['.repeat(2000) + ']'.repeat(2000)), '1 more value'],
])('cuts a %s value short, and says so', (_name, value, remark) => {
  expect(previewJson(value)).toContain(remark);
  expect(previewJson(value).length).toBeLessThan(5000);
});
