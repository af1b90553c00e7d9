// Lets a test hold an engine that lives in a page, as if it were a local one.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { Engine, ExecutionListener } from '@/lib/engine/engine';
import { decodeEventLine } from '@/lib/trace/event-line';
import { ROOT, bundle } from '@/scripts/runtime/bundle';

// Nothing listens here: the test answers every request itself.
const ORIGIN = 'http://localhost:4099';

/** `source` is a module whose default export makes the engine from a `loadAsset` function. */
export async function openPageEngine(page: Page, source: string): Promise<Engine> {
  const listeners = new Map<number, ExecutionListener>();
  await page.exposeFunction('report', (run: number, type: string, payload: any) => {
    const listener = listeners.get(run);
    if (type === 'events') listener?.events(payload.map(decodeEventLine));
    if (type === 'finished') listener?.finished();
    if (type === 'failed') listener?.failed(new Error(payload));
  });
  await page.route(`${ORIGIN}/**`, async (route) => {
    const { pathname } = new URL(route.request().url());
    const isPage = pathname === '/';
    await route.fulfill({
      body: isPage ? '<!doctype html><body>' : await readFile(join(ROOT, 'public', pathname)),
      contentType: isPage ? 'text/html' : 'text/plain; charset=utf-8',
      headers: {
        'Cross-Origin-Opener-Policy': 'same-origin',
        'Cross-Origin-Embedder-Policy': 'require-corp',
      },
    });
  });
  await page.goto(ORIGIN);

  const contents = `
    import { encodeEventLine } from '@/lib/trace/event-line';
    ${source.replace('export default', 'const createEngine =')};
    window.engine = createEngine(async (name) => (await fetch('/runtime/' + name)).text());
    window.executions = {};
    window.execute = (run, launch) => {
      executions[run] = engine.execute(launch, {
        events: (events) => report(run, 'events', events.map(encodeEventLine)),
        finished: () => report(run, 'finished'),
        failed: (error) => report(run, 'failed', error.message),
      });
    };`;
  await page.addScriptTag({ content: await bundle({ stdin: { contents, resolveDir: ROOT } }) });

  const call = (target: string, ...args: unknown[]) =>
    page.evaluate<any>(`${target}(...${JSON.stringify(args)})`);
  let runCount = 0;
  return {
    id: await page.evaluate('engine.id'),
    prepare: (files) => call('engine.prepare', files),
    dispose: () => call('engine.dispose'),
    execute(launch, listener) {
      const run = ++runCount;
      listeners.set(run, listener);
      call('execute', run, launch).catch(listener.failed);
      return {
        control: (control) =>
          void call(`executions[${run}].control`, control).catch(listener.failed),
        kill: () => call(`executions[${run}].kill`).finally(() => listeners.delete(run)),
      };
    },
  };
}
