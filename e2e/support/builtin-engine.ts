import { test as base } from '@playwright/test';
import type { Engine } from '@/lib/engine/engine';
import { openPageEngine } from './page-engine';

export const BUILTIN_ENGINE = `
  import { createBuiltinEngine } from '@/lib/engine/builtin/engine';
  export default createBuiltinEngine`;

/** Gives each test `engine`: the built-in engine in a bare page. It needs `npm run build:runtime`. */
export const test = base.extend<object, { engine: Engine }>({
  engine: [
    async ({ browser }, use) => {
      const page = await browser.newPage();
      await use(await openPageEngine(page, BUILTIN_ENGINE));
      await page.close();
    },
    { scope: 'worker' },
  ],
});
