import { create } from 'zustand';
import type { WebContainerStatus } from '@/lib/engine/webcontainer/status';

export type BrowserEngineId = 'builtin' | 'webcontainer';

const SITE_DEFAULT: BrowserEngineId =
  process.env.NEXT_PUBLIC_DEFAULT_ENGINE === 'webcontainer' ? 'webcontainer' : 'builtin';

// It is not saved work: restoring a backup must not opt anyone in to a third party.
const KEY = 'stdio-lab:engine';

interface EngineState {
  choice: BrowserEngineId;
  /** Undefined until the WebContainer is first needed. */
  webContainer?: WebContainerStatus;
}

/** The choice is read once per page, so that another tab never changes this one's engine. */
export const useEngineStore = create<EngineState>(() => ({ choice: SITE_DEFAULT }));

try {
  const saved = globalThis.window?.localStorage.getItem(KEY);
  if (saved === 'builtin' || saved === 'webcontainer') useEngineStore.setState({ choice: saved });
} catch {
  // With storage blocked, the site's default applies.
}

export function chooseEngine(choice: BrowserEngineId): void {
  useEngineStore.setState({ choice });
  try {
    localStorage.setItem(KEY, choice);
  } catch {
    // With storage blocked, the choice lasts until the page is reloaded.
  }
}

export const onEngineChange = (listener: () => void): (() => void) =>
  useEngineStore.subscribe(({ choice }, before) => choice !== before.choice && listener());
