import type { Engine, LoadAsset } from '@/lib/engine/engine';
import { withDeadline } from '@/lib/engine/webcontainer/deadline';
import type { WebContainerEngine } from '@/lib/engine/webcontainer/engine';
import { WebContainerFault } from '@/lib/engine/webcontainer/faults';
import type { WebContainerStatus } from '@/lib/engine/webcontainer/status';
import { assetUrl } from '@/lib/site/base-path';
import { useEngineStore, type BrowserEngineId } from './engine-store';

const loadAsset: LoadAsset = async (name) => {
  const response = await fetch(assetUrl(`runtime/${name}`));
  if (response.status === 404) {
    throw new Error(
      `${name} could not be loaded. The site may have been updated: reload the page.`,
    );
  }
  if (!response.ok) throw new Error(`${name} could not be loaded (HTTP ${response.status}).`);
  return response.text();
};

const onStatus = (webContainer: WebContainerStatus) => useEngineStore.setState({ webContainer });

const CREATE: Record<BrowserEngineId, () => Promise<Engine>> = {
  async builtin() {
    const { createBuiltinEngine } = await import('@/lib/engine/builtin/engine');
    return createBuiltinEngine(loadAsset);
  },
  async webcontainer() {
    onStatus({ state: 'booting', step: 'service', restart: false });
    try {
      const code = withDeadline('downloading', import('@/lib/engine/webcontainer/engine'), Error);
      const apiKey = process.env.NEXT_PUBLIC_WEBCONTAINER_API_KEY;
      const engine = (await code).createWebContainerEngine(loadAsset, { apiKey, onStatus });
      engine.boot();
      return engine;
    } catch (error) {
      onStatus({ state: 'failed', fault: WebContainerFault.from(error, 'assets') });
      throw error;
    }
  },
};

const loading: Partial<Record<BrowserEngineId, Promise<Engine>>> = {};
const loaded: Partial<Record<BrowserEngineId, Engine>> = {};

/** The page has one engine of each kind, which stays warm from lesson to lesson. */
export const loadEngine = (id: BrowserEngineId): Promise<Engine> =>
  (loading[id] ??= CREATE[id]().then(
    (engine) => (loaded[id] = engine),
    (cause) => {
      delete loading[id];
      throw new Error('The engine could not be loaded. Check your connection.', { cause });
    },
  ));

export const loadedEngine = (id: BrowserEngineId): Engine | undefined => loaded[id];

/** Boots the WebContainer, or tries again after a fault. The outcome arrives as its status. */
export function bootWebContainer(): void {
  if (loaded.webcontainer) (loaded.webcontainer as WebContainerEngine).boot();
  else loadEngine('webcontainer').catch(() => {});
}
