/** The sub-path that the site is served under, such as "/lab". It is fixed when the site is built. */
export const BASE_PATH = (process.env.NEXT_PUBLIC_BASE_PATH ?? '').replace(/\/+$/, '');

/** The URL of a file of the site, for `fetch` and plain tags. Links add the base path themselves. */
export const assetUrl = (path: string) => `${BASE_PATH}/${path.replace(/^\//, '')}`;
