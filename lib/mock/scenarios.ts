import { join } from 'node:path';
import { z } from 'zod';
import { loadData } from '@/lib/course/data-file';
import { CONTENT_DIR } from '@/lib/course/content-files';
import { kebabCase, text } from '@/lib/course/schemas';

const scenarioSchema = z.strictObject({
  slug: kebabCase,
  ask: text,
  /** Our answer in one sentence, and in paragraphs. */
  short: text,
  spoken: z.array(text).min(1),
  rubric: z.array(text).min(3).max(6),
});

/** A situation that calls for a choice of transport. */
export type Scenario = z.output<typeof scenarioSchema>;

export const listScenarios = (): Scenario[] =>
  loadData(join(CONTENT_DIR, 'mock', 'transports.yaml'), z.array(scenarioSchema));

export function loadScenario(slug: string): Scenario {
  const scenario = listScenarios().find((each) => each.slug === slug);
  if (!scenario) throw new Error(`There is no scenario "${slug}".`);
  return scenario;
}
