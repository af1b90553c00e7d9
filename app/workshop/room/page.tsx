import type { Metadata } from 'next';
import { InstructorPage } from '@/components/room/instructor/instructor-page';
import { loadLesson } from '@/lib/course/lesson';
import { listLessons } from '@/lib/course/outline';
import { listQuestions } from '@/lib/room/questions';

export const metadata: Metadata = {
  title: 'Live room',
  description: 'See how a class is doing, run polls, and invite everyone to a lesson.',
};

export default function Page() {
  const lessons = listLessons().map(({ slug, number, title }) => ({
    slug,
    number,
    title: title.replaceAll('`', ''),
    questions: listQuestions(loadLesson(slug)),
  }));
  return <InstructorPage lessons={lessons} />;
}
