import { TransportTask } from '@/components/mock/question-tasks';
import { loadScenario } from '@/lib/mock/scenarios';
import { loadCatalogue } from '@/lib/mock/catalogue';

export const dynamicParams = false;

export const generateStaticParams = () => loadCatalogue().scenarios.map(({ slug }) => ({ slug }));

export default async function Page({ params }: { params: Promise<{ slug: string }> }) {
  return <TransportTask scenario={loadScenario((await params).slug)} />;
}
