import { join } from 'node:path';
import { z } from 'zod';
import { loadData } from '@/lib/course/data-file';
import { loadPage } from '@/lib/course/page';
import { CONTENT_DIR, readFiles } from '@/lib/course/content-files';
import { kebabCase, text, titleAndSummary } from '@/lib/course/schemas';
import { withSupplied } from '@/lib/course/with-supplied';

const pathOf = (name: string) => join(CONTENT_DIR, 'compare', name);

const eventSchema = z.strictObject({ id: kebabCase, label: text, story: text, lookFor: text });
export type CompareEvent = z.output<typeof eventSchema>;

export const loadCompareEvents = (): CompareEvent[] =>
  loadData(pathOf('events.yaml'), z.array(eventSchema));
export const loadCompareProgram = () => withSupplied(readFiles(pathOf('program')));
export const loadComparePage = () => loadPage(pathOf('page.mdx'), { frontMatter: titleAndSummary });
