import { fileURLToPath } from 'node:url';

/** A path in the installed package. All built code sits directly in its dist/ folder. */
export const installedPath = (path: string): string =>
  fileURLToPath(new URL(`../${path}`, import.meta.url));
