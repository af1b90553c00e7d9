/** The sub-path that the site is served under, such as "/lab". It is fixed when the site is built. */
export const BASE_PATH = (process.env.NEXT_PUBLIC_BASE_PATH ?? '').replace(/\/+$/, '');

/** Pairs of a file or folder and its version. The first match counts. Only a full build sets it. */
export type AssetVersions = [start: string, version: string][];

const VERSIONS: AssetVersions = JSON.parse(process.env.NEXT_PUBLIC_ASSET_VERSIONS ?? '[]');

/** A page that stays open over a deployment must get its own release's file, or none. */
export function versionedPath(path: string, versions = VERSIONS): string {
  const version = versions.find(([start]) => path.startsWith(start))?.[1];
  return version ? `_next/static/${version}/${path}` : path;
}

/** The URL of a file of the site, for `fetch` and plain tags. Links add the base path themselves. */
export const assetUrl = (path: string) => `${BASE_PATH}/${versionedPath(path.replace(/^\//, ''))}`;
