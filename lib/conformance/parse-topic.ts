import type { ProjectFiles } from '@/lib/project/files';
import type { ProgramSource } from './program';

const FILE_BLOCK = /^```\w+ (\S+)\n(.*?)^```$/gms;
const NATURAL_READS_MARK = '_Natural reads only._';

const filesIn = (markdown: string): ProjectFiles =>
  Object.fromEntries([...markdown.matchAll(FILE_BLOCK)].map(([, path, text]) => [path, text]));

/** Reads the programs of one topic, in the layout that content/conformance/README.md describes. */
export function parseTopic(topic: string, markdown: string): ProgramSource[] {
  const [introduction = '', ...sections] = markdown.replaceAll('\r\n', '\n').split(/^## /m);
  const names = new Set<string>();
  return sections.map((section) => {
    const [name = '', summary = ''] = section.split(/\n+/, 2);
    const description = summary.replace(NATURAL_READS_MARK, '').trim();
    const id = `${topic}/${name}`;
    const ownFiles = filesIn(section);
    if (names.has(name)) throw new Error(`Two programs are named ${id}.`);
    if (description.startsWith('```') || Object.keys(ownFiles).length === 0) {
      throw new Error(`${id} needs a description and then at least one file.`);
    }
    names.add(name);
    const files = { ...ownFiles, ...filesIn(introduction), ...ownFiles };
    const needsNaturalReads = section.includes(NATURAL_READS_MARK);
    return { id, topic, name, description, files, needsNaturalReads };
  });
}
