import { Mdx } from '@/components/lesson/mdx';
import { loadCompareEvents, loadComparePage, loadCompareProgram } from '@/lib/compare/load';
import { Comparison } from './comparison';

export function ComparePage() {
  const page = loadComparePage();
  return (
    <div className="mx-auto max-w-7xl px-5 pt-7 pb-16 text-[0.9375rem] leading-relaxed">
      <h1 className="text-3xl font-bold tracking-tight">{page.meta.title}</h1>
      <p className="mt-1 text-muted">{page.meta.summary}</p>
      <Comparison events={loadCompareEvents()} program={loadCompareProgram()} />
      <div className="prose mt-12 [&_table]:min-w-160 [&_table]:table-fixed [&_th:first-child]:w-32 sm:[&_th:first-child]:w-40">
        <Mdx page={page} />
      </div>
    </div>
  );
}
