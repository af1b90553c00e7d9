import { expect, test, type Page } from '@playwright/test';
import { button } from './support/workbench';

const status = (page: Page) => page.getByRole('status', { name: 'Run status' });
const lane = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const figures = (page: Page, name: string) =>
  page.getByRole('row').filter({ hasText: name }).getByRole('cell');

test('a learner breaks all three transports, and follows one run down to its bytes', async ({
  page,
}) => {
  await page.goto('/compare');
  await expect(status(page)).toHaveText('Finished on the built-in engine: Normal calls');
  await expect(figures(page, 'Bytes of overhead')).toHaveText(['4', /\d{3}/, /\d{3}/]);

  await button(page, 'Dropped connection').click();
  await expect(figures(page, 'What was lost')).toHaveText([
    'Nothing',
    '2 replies; the session',
    '1 reply',
  ]);

  const cut = lane(page, 'HTTP+SSE').getByRole('button', { name: /ended in mid-response/ });
  await cut.click();
  const dialog = page.getByRole('dialog', { name: 'Dropped connection on HTTP+SSE' });
  await dialog.getByRole('tab', { name: 'Server stderr' }).click();
  await expect(dialog).toContainText('Order 1: one espresso (taken)');
  await page.keyboard.press('Escape');
  await expect(cut).toBeFocused();

  await button(page, 'Wire view of Streamable HTTP').click();
  await page.getByRole('link', { name: 'Edit in the playground' }).click();
  await button(page, 'Run').click();
  await page.getByRole('tab', { name: 'Host output' }).click();
  await expect(page.getByRole('tabpanel', { name: 'Host output' })).toContainText('terminated');
});

test('a link names an event, and a later choice replaces a run that is under way', async ({
  page,
}) => {
  await page.goto('/compare#event=crash');
  await expect(lane(page, 'stdio')).toContainText('The server was killed by SIGKILL');

  await button(page, 'Buffering proxy').click();
  await button(page, 'Three clients').click();
  await expect(status(page)).toContainText('Finished on the built-in engine: Three clients');
  await expect(figures(page, 'Processes')).toHaveText([/^4/, /^2/, /^2/]);
  await expect(page).toHaveURL(/#event=clients$/);
});
