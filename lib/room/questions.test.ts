import { expect, test } from 'vitest';
import { loadLesson } from '@/lib/course/lesson';
import { listLessons } from '@/lib/course/outline';
import { LIMITS } from './limits';
import { listQuestions } from './questions';
import { instructorRequest } from './requests';

test('a poll carries the code that its question is about, and no explanation', () => {
  const [{ leadIn }] = listQuestions(loadLesson('fragmentation'));
  const code = leadIn.filter(({ isCode }) => isCode).map(({ text }) => text);
  expect(code.join()).toContain('JSON.parse');
  expect(JSON.stringify(leadIn)).not.toContain('SyntaxError');
});

test('the room accepts every prediction of the course as a poll', () => {
  const lessons = listLessons();
  expect(lessons.length).toBeLessThanOrEqual(LIMITS.lessons);
  for (const question of lessons.flatMap(({ slug }) => listQuestions(loadLesson(slug)))) {
    const request = { type: 'ask', question };
    expect(instructorRequest.parse(request)).toEqual(request);
    expect(Buffer.byteLength(JSON.stringify(request))).toBeLessThan(LIMITS.messageBytes);
  }
});
