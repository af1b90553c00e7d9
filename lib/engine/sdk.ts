import type { ProjectFiles } from '@/lib/project/files';

/** The packages that every engine supplies, bundled from the published code with no changes. */
export const SDK_MODULES = [
  '@modelcontextprotocol/client',
  '@modelcontextprotocol/client/stdio',
  '@modelcontextprotocol/server',
  '@modelcontextprotocol/server/stdio',
  'zod',
  'zod/v4',
] as const;

/** A quick guess that errs towards yes. It only decides what to load ahead of a run. */
export const importsSdk = (files: ProjectFiles): boolean =>
  Object.values(files).some((text) => /['"`](@modelcontextprotocol\/|zod\b)/.test(text));
