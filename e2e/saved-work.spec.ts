import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { untilSaved, visit } from './support/site';
import { alert, button, downloadWith, editor, importFiles, openTab } from './support/workbench';
import { readCode, run, setCode, withoutEditor } from './support/workbench';

const staticCode = (page) => page.getByRole('group', { name: 'Code of host.ts' });

test('edits reach a second tab, outlive a closed tab, and come back after a reset', async ({
  page,
  context,
}) => {
  const second = await context.newPage();
  await withoutEditor(second);
  await second.goto('/playground');
  await page.goto('/playground');
  // A tab in the background draws once a second, and every click waits for a frame.
  await page.bringToFront();
  await setCode(page, 'host.ts', '// from the first tab');
  await expect(staticCode(second)).toContainText('from the first tab');

  await importFiles(second, { 'host.ts': '// from the second tab\n' });
  await expect.poll(() => readCode(page)).toBe('// from the second tab\n');
  await editor(page).click();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.type('// last words');
  await page.close();

  await second.reload();
  await expect(staticCode(second)).toContainText('// from the second tab\n// last words');
  await button(second, 'Reset').click();
  await expect(staticCode(second)).toContainText('spawn(');
  await untilSaved(second);
  await second.reload();
  await button(second, 'Undo').click();
  await expect(staticCode(second)).toContainText('last words');
});

test('a tab that missed an edit does not overwrite it', async ({ page, context }) => {
  const stale = await context.newPage();
  await stale.addInitScript(() =>
    Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} }),
  );
  await withoutEditor(page);
  for (const tab of [page, stale]) {
    await tab.goto('/playground');
    await expect(button(tab, 'Run')).toBeEnabled();
  }
  await importFiles(page, { 'host.ts': '// first\n' });
  await expect(staticCode(page)).toContainText('// first');
  await setCode(stale, 'host.ts', '// second\n');
  for (const tab of [page, stale]) await expect(alert(tab, 'has two versions')).toBeVisible();

  await button(stale, 'Compare').click();
  const diff = stale.locator('.monaco-diff-editor');
  await expect(diff).toContainText(/\/\/\ssecond.*\/\/\sfirst/);
  await button(stale, 'Use the other').click();
  await expect(diff).toBeHidden();
  await expect.poll(() => readCode(stale)).toBe('// first\n');
  await expect(alert(page, 'has two versions')).toBeHidden();
});

test('with storage blocked, work runs, and a backup carries it to another browser', async ({
  page,
  browser,
}) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied', 'SecurityError');
        },
      });
    }
  });
  await withoutEditor(page);
  await page.goto('/playground');
  await expect(alert(page, 'not being saved')).toBeVisible();
  await importFiles(page, { 'host.ts': "console.log('only in memory');" });
  await run(page);
  await expect(await openTab(page, 'Host output')).toContainText('only in memory');
  await page.getByLabel('Theme').selectOption('dark');
  const backup = readFileSync(await downloadWith(page, 'Download my work'));

  const other = await browser.newPage();
  await withoutEditor(other);
  await visit(other, '/');
  await other
    .getByLabel('Restore backup')
    .setInputFiles({ name: 'b.json', mimeType: 'application/json', buffer: backup });
  await expect(other.getByText(/^Restored \d+ items?/)).toBeVisible();
  await expect(other.locator('html')).toHaveAttribute('data-theme', 'dark');
  await other.goto('/playground');
  await expect(staticCode(other)).toContainText('only in memory');
  await other.close();
});

test('full storage is reported, and the work stays on the page', async ({
  page,
  context,
  baseURL,
}) => {
  const session = await context.newCDPSession(page);
  await session.send('Storage.overrideQuotaForOrigin', { origin: baseURL!, quotaSize: 1 });
  await withoutEditor(page);
  await page.goto('/playground');
  await importFiles(page, { 'host.ts': '// no room for this' });
  await expect(alert(page, 'storage is full')).toBeVisible();
  const backup = readFileSync(await downloadWith(page, 'Download my work'), 'utf8');
  expect(backup).toContain('no room for this');
});
