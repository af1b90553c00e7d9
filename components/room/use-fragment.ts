import { useSyncExternalStore } from 'react';

function subscribe(listener: () => void) {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

/** The address from "#" on. It is undefined until the page has come alive. */
export const useFragment = () =>
  useSyncExternalStore(
    subscribe,
    () => location.hash,
    () => undefined,
  );
