import { expect, test } from '@playwright/test';
import { visit } from './support/site';
import { button } from './support/workbench';

test('an instructor goes from the notes to a run, and steps through it by keyboard', async ({
  page,
}) => {
  const happening = page.getByRole('status', { name: 'Current event' });
  await page.goto('/workshop/60-minutes');
  await page.getByRole('link', { name: 'Cut the reply after 40 bytes' }).click();
  await expect(page.getByRole('status', { name: 'Run status' })).toHaveText(/^Finished/);
  await expect(happening).toHaveText('The host reads 40 bytes from stdout.');

  await page.keyboard.press('Home');
  await expect(happening).toHaveText(/^The host starts/);
  await page.keyboard.press('ArrowRight');
  await expect(happening).toHaveText(/^The server starts/);
  await page.keyboard.press('End');
  await page.keyboard.press('2');
  await expect(page.getByRole('tabpanel', { name: 'Host output' })).toContainText('Unterminated');
  await page.keyboard.press('r');
  await expect(happening).toHaveText('The host reads 40 bytes from stdout.');

  await page.keyboard.press('PageDown');
  const marked = page.getByRole('listitem').filter({ has: page.getByRole('img') });
  await expect(marked).toContainText('SyntaxError');
  await page.keyboard.press('ArrowLeft');
  await expect(happening).toBeVisible();
  await page.keyboard.press('PageUp');
  await expect(page.getByRole('listitem').filter({ hasText: 'SyntaxError' })).toBeVisible();
  await expect(marked).toHaveCount(0);
  await page.reload();
  await expect(page.getByRole('heading', { name: /What does the host do/ })).toBeVisible();
});

test('the browser check fails where the browser does', async ({ page }) => {
  await page.route('**/runtime/**', (route) => route.abort());
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Site data is blocked.', 'SecurityError');
    };
  });
  await visit(page, '/workshop/check');
  await expect(page.getByRole('status', { name: 'Offline status' })).toHaveText('Not saved');
  await button(page, 'Run the check').click();
  await expect(page.getByRole('status', { name: 'Verdict' })).toHaveText(
    'Not ready: running code, the editor, saving your work.',
  );
  await expect(page.getByRole('listitem').last()).toContainText('isolation Works');
});
