import { listIncidents } from '@/lib/course/incident';
import { listLessons } from '@/lib/course/outline';
import { listQuestionSummaries } from '@/lib/interview/questions';
import { FORMATS } from './format';
import type { Catalogue } from './plan';
import { listScenarios } from './scenarios';

const EXERCISES = Object.values(FORMATS).flatMap(({ exercises }) => exercises);

/** Names only. The tasks themselves are pages of their own, which load when they are reached. */
export const loadCatalogue = (): Catalogue => ({
  questions: listQuestionSummaries().map(({ slug, ask, lesson }) => ({ slug, title: ask, lesson })),
  scenarios: listScenarios().map(({ slug, ask }) => ({ slug, title: ask, lesson: 'choosing' })),
  exercises: listLessons()
    .filter(({ slug }) => EXERCISES.includes(slug))
    .map(({ slug, title }) => ({ slug, title, lesson: slug })),
  incidents: listIncidents().map(({ slug, title, lesson, minutes }) => ({
    slug,
    title,
    lesson,
    minutes,
  })),
});
