import { test as base, type Page } from '@playwright/test';
import type { Engine } from '@/lib/engine/engine';
import { launchFirefox } from './firefox';
import { openPageEngine } from './page-engine';

const BUILTIN_ENGINE = `
  import { createBuiltinEngine } from '@/lib/engine/builtin/engine';
  export default createBuiltinEngine`;

/** Gives each test `engine`: the built-in engine in a bare page. It needs `npm run build:runtime`. */
export const test = base.extend<object, { engine: Engine }>({
  engine: [
    async ({ browser }, use) => {
      const firefox = process.env.ENGINE_BROWSER === 'firefox' ? await launchFirefox() : undefined;
      // The few methods that the engine's page needs are the same in both libraries.
      const page = (await (firefox ?? browser).newPage()) as Page;
      await use(await openPageEngine(page, BUILTIN_ENGINE));
      await page.close();
      await firefox?.close();
    },
    { scope: 'worker' },
  ],
});
