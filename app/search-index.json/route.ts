import { buildSearchIndex } from '@/lib/search/search-index';
import { listSearchEntries } from '@/lib/search/sources';

export const dynamic = 'force-static';

export const GET = () =>
  new Response(buildSearchIndex(listSearchEntries()), {
    headers: { 'Content-Type': 'application/json' },
  });
