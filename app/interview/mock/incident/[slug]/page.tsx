import { IncidentTask } from '@/components/mock/project-tasks';
import { loadIncident } from '@/lib/course/incident';
import { loadCatalogue } from '@/lib/mock/catalogue';

export const dynamicParams = false;

export const generateStaticParams = () => loadCatalogue().incidents.map(({ slug }) => ({ slug }));

export default async function Page({ params }: { params: Promise<{ slug: string }> }) {
  return <IncidentTask incident={loadIncident((await params).slug)} />;
}
