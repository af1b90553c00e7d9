import type { Metadata } from 'next';
import { InstructorPage } from '@/components/room/instructor/instructor-page';
import { loadLesson } from '@/lib/course/lesson';
import { listLessons } from '@/lib/course/outline';

export const metadata: Metadata = {
  title: 'Live room',
  description: 'See how a class is doing, run polls, and invite everyone to a lesson.',
};

export default function Page() {
  const lessons = listLessons().map(({ slug, number, title }) => ({
    slug,
    number,
    title: title.replaceAll('`', ''),
    predictions: loadLesson(slug).predictions,
  }));
  return <InstructorPage lessons={lessons} />;
}
