import { useMemo, useSyncExternalStore } from 'react';
import { readFilter, writeFilter, type Filter } from '@/lib/interview/filter';

const listeners = new Set<() => void>();

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function setFilter(filter: Filter): void {
  history.replaceState(null, '', location.pathname + writeFilter(filter));
  for (const listener of listeners) listener();
}

/** The filter in the page's address. Unlike `useSearchParams`, it lets the page be prerendered. */
export function useFilter(): Filter {
  const query = useSyncExternalStore(
    subscribe,
    () => location.search,
    () => '',
  );
  return useMemo(() => readFilter(query), [query]);
}
