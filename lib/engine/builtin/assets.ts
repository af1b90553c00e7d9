import type { ProjectFiles } from '@/lib/project/files';

export const KERNEL_ASSET = 'builtin-kernel.js';
export const PROCESS_ASSET = 'builtin-process.js';
export const SDK_ASSET = 'builtin-sdk.js';
export const NETWORK_ASSET = 'builtin-network.js';

/** A quick guess that errs towards yes. Without the asset, `fetch` says that it is missing. */
export const usesNetwork = (files: ProjectFiles): boolean =>
  Object.values(files).some((text) =>
    /\bfetch\b|['"`](node:)?(http|net)['"`]|(HTTP|SSE)\w+Transport|\b(to|from)Web\b/.test(text),
  );
