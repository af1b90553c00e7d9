import { CodingTask } from '@/components/mock/project-tasks';
import { loadLesson } from '@/lib/course/lesson';
import { loadCatalogue } from '@/lib/mock/catalogue';

export const dynamicParams = false;

export const generateStaticParams = () => loadCatalogue().exercises.map(({ slug }) => ({ slug }));

export default async function Page({ params }: { params: Promise<{ slug: string }> }) {
  return <CodingTask lesson={loadLesson((await params).slug)} />;
}
