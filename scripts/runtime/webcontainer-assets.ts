import { RELAY_ASSET, RELAY_FILE } from '@/lib/engine/webcontainer/protocol';
import { bundle } from './bundle';

/** What a WebContainer needs besides the Node engine's assets. */
export async function buildWebContainerAssets(): Promise<Record<string, string>> {
  const relay = await bundle({
    entryPoints: ['lib/engine/webcontainer/relay.ts'],
    platform: 'node',
    format: 'cjs',
  });
  return { [RELAY_ASSET]: JSON.stringify({ [RELAY_FILE]: relay }) };
}
