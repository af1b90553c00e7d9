import type { Engine, LoadAsset } from '@/lib/engine/engine';
import { assetUrl } from '@/lib/site/base-path';
import type { EngineId } from '@/lib/trace/trace';

export const ENGINE_NAMES: Record<EngineId, string> = {
  builtin: 'the built-in engine',
  webcontainer: 'WebContainer',
  node: 'Node',
};

const loadAsset: LoadAsset = async (name) => {
  const response = await fetch(assetUrl(`runtime/${name}`));
  if (!response.ok) throw new Error(`${name} could not be loaded (HTTP ${response.status}).`);
  return response.text();
};

let loading: Promise<Engine> | undefined;
let loaded: Engine | undefined;

/** The chosen engine. There is one for the page, and it stays warm from lesson to lesson. */
export function getEngine(): Promise<Engine> {
  loading ??= import('@/lib/engine/builtin/engine').then(
    ({ createBuiltinEngine }) => (loaded = createBuiltinEngine(loadAsset)),
    (cause) => {
      loading = undefined;
      throw new Error('The engine could not be loaded. Check your connection.', { cause });
    },
  );
  return loading;
}

/** The chosen engine if it has loaded, so that a click on Run need not wait for a promise. */
export const readyEngine = (): Engine | undefined => loaded;
