import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readShareFragment, writeShareFragment } from './share-link';

const project = {
  name: 'Café',
  files: { 'host.ts': 'é 🙂\n' },
  reads: { kind: 'random', seed: 7 },
};
const versionOne = (value) =>
  `#share=1.${deflateSync(JSON.stringify(value)).toString('base64url')}`;

test('a link carries the files, the read condition and its seed', async () => {
  expect(await readShareFragment(await writeShareFragment(project))).toEqual(project);
});

test('a version 1 link opens, also with the punctuation of a sentence after it', async () => {
  expect(await readShareFragment(`${versionOne(project)}).`)).toEqual(project);
});

test('a link that is cut anywhere says so', async () => {
  const link = await writeShareFragment(project);
  for (let length = 6; length < link.length; length += 1) {
    await expect(readShareFragment(link.slice(0, length))).rejects.toThrow(/cut off/);
  }
});

test.each([
  ['a bomb', { files: { 'host.ts': ' '.repeat(20e6) } }, /2 MiB/],
  ['a project past the limit', { files: { 'host.ts': ' '.repeat(3e6) } }, /2 MiB/],
  ['a path that leaves the project', { files: { '../a.ts': '' } }, /not a path/],
  ['reads of no bytes', { reads: { kind: 'fixed', size: 0 } }, /damaged/],
])('refuses %s', (_, change, message) =>
  expect(readShareFragment(versionOne({ ...project, ...change }))).rejects.toThrow(message),
);

test('a link from a later release says so', () =>
  expect(readShareFragment('#share=2.abcd')).rejects.toThrow(/later release/));
