import { useEngineStore } from '@/components/engine/engine-store';
import { loadEngine, loadedEngine } from '@/components/engine/load-engine';
import type { Engine } from '@/lib/engine/engine';
import type { EngineId } from '@/lib/trace/trace';

export const ENGINE_NAMES: Record<EngineId, string> = {
  builtin: 'the built-in engine',
  webcontainer: 'WebContainer',
  node: 'Node',
};

/** The chosen engine. */
export const getEngine = (): Promise<Engine> => loadEngine(useEngineStore.getState().choice);

/** The chosen engine if it has loaded, so that a click on Run need not wait for a promise. */
export const readyEngine = (): Engine | undefined => loadedEngine(useEngineStore.getState().choice);
