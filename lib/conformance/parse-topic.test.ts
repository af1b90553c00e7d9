import { expect, it } from 'vitest';
import { parseTopic } from './parse-topic';

const file = (path: string, text: string) => `\n\`\`\`js ${path}\n${text}\n\`\`\`\n`;
const TOPIC = `# Topic
${file('child.mjs', 'shared')}
## first

One. _Natural reads only._
${file('host.mjs', 'a')}
## second

Two.
${file('host.mjs', 'b')}${file('child.mjs', 'own')}`;

it.each(['\n', '\r\n'])("lays a program's files over its topic's, with %j endings", (ending) => {
  expect(parseTopic('topic', TOPIC.replaceAll('\n', ending))).toMatchObject([
    {
      id: 'topic/first',
      description: 'One.',
      needsNaturalReads: true,
      files: { 'host.mjs': 'a\n', 'child.mjs': 'shared\n' },
    },
    {
      id: 'topic/second',
      description: 'Two.',
      needsNaturalReads: false,
      files: { 'host.mjs': 'b\n', 'child.mjs': 'own\n' },
    },
  ]);
});

it('names a program that is repeated or incomplete', () => {
  expect(() => parseTopic('t', TOPIC.replace('second', 'first'))).toThrow('named t/first');
  expect(() => parseTopic('t', `## bare\n${file('host.mjs', '')}`)).toThrow('t/bare needs');
  expect(() => parseTopic('t', '## empty\n\nWords.\n')).toThrow('t/empty needs');
});
