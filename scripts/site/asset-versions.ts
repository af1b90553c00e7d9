// Next puts a hash in the names of the files that it bundles. This does the same for the rest.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { versionedPath, type AssetVersions } from '@/lib/site/base-path';
import { listFiles } from './files';

const EDITOR = 'runtime/editor/';

const hashOf = (paths: string[]) =>
  paths
    .reduce(
      (hash, path) => hash.update(path).update(readFileSync(join('public', path))),
      createHash('sha256'),
    )
    .digest('hex');

/** The editor has a version of its own, since it is large and most releases leave it alone. */
export function findAssetVersions(sourceHash: string): AssetVersions {
  const runtime = listFiles('public/runtime').map((name) => `runtime/${name}`);
  const hashes = {
    [EDITOR]: hashOf(runtime.filter((path) => path.startsWith(EDITOR))),
    'runtime/': hashOf(runtime.filter((path) => !path.startsWith(EDITOR))),
    // Next writes the index after the pages need its address, so it goes by its sources.
    'search-index.json': sourceHash,
  };
  return Object.entries(hashes).map(([start, hash]) => [start, hash.slice(0, 12)]);
}

export function moveVersionedAssets(site: string, versions: AssetVersions): void {
  for (const [start] of versions) {
    const target = join(site, versionedPath(start, versions));
    mkdirSync(dirname(target), { recursive: true });
    renameSync(join(site, start), target);
  }
}
