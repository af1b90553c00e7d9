import { demoProps } from '@/lib/course/blocks';
import { findElements, parseMdx, readProps } from '@/lib/course/mdx-tree';
import { readPage } from '@/lib/course/content-files';
import type { Moment } from '@/lib/trace/moment';
import type { ReadCondition } from '@/lib/trace/read-condition';

export interface RunLink {
  line?: number;
  demo: string;
  reads?: ReadCondition;
  jump?: Moment;
}

/** The parts of a lesson's or an incident's page that promise something about a run. */
export function readPageBlocks(path: string) {
  const { frontMatter, body } = readPage(path);
  const tree = parseMdx(body, () => false);
  return {
    /** The id of the correct choice, by the id of its prediction. */
    answers: Object.fromEntries(
      findElements(tree, 'Predict').map((predict) => {
        const choices = findElements(predict, 'Choice').map(readProps);
        return [readProps(predict).id, choices.find(({ correct }) => correct)?.id];
      }),
    ),
    links: findElements(tree, 'RunIt', 'Show').map(
      (element) =>
        ({
          line: element.position?.start.line,
          ...demoProps.parse({ reads: frontMatter.reads, ...readProps(element) }),
        }) as RunLink,
    ),
  };
}
