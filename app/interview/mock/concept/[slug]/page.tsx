import { ConceptTask } from '@/components/mock/question-tasks';
import { loadQuestion } from '@/lib/interview/questions';
import { loadCatalogue } from '@/lib/mock/catalogue';

export const dynamicParams = false;

export const generateStaticParams = () => loadCatalogue().questions.map(({ slug }) => ({ slug }));

export default async function Page({ params }: { params: Promise<{ slug: string }> }) {
  return <ConceptTask question={loadQuestion((await params).slug)} />;
}
