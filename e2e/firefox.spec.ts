import { expect, test } from '@playwright/test';
import type { Browser } from 'puppeteer-core';
import { firefoxPath, launchFirefox } from './support/firefox';
import { TYPED_READER } from './support/lesson';

test.skip(!firefoxPath, 'Firefox is not installed. Put it on the PATH, or set FIREFOX_PATH.');

let browser: Browser | undefined;
test.afterEach(() => browser?.close());

test('in Firefox, a learner predicts, runs, edits, reads the wire and passes', async ({
  baseURL,
}) => {
  browser = await launchFirefox();
  const firefox = await browser.newPage();
  const errors: string[] = [];
  firefox.on('pageerror', (error) => errors.push(String(error)));
  const press = (text: string) =>
    firefox.locator(`::-p-xpath(//button[text()[normalize-space()="${text}"]])`).click();
  const openTab = (name: string) => firefox.locator(`[role=tab][id$="-trigger-${name}"]`).click();
  const expectText = (selector: string) =>
    expect.poll(() => firefox.$$eval(selector, (all) => all.map((one) => one.textContent).join()));

  await firefox.goto(`${baseURL}/learn/fragmentation`);
  await firefox.locator('::-p-xpath(//button[contains(., "Crashes with")])').click();
  await expectText('article [role=status]').toContain('Right.');

  await firefox.waitForSelector('.monaco-editor[data-uri]');
  await firefox.select('[aria-label=Reads]', 'bytes');
  await press('Run');
  await expectText('[aria-label="Run status"]').toContain('exited with code 1');
  await openTab('host-output');
  // Firefox's own stack has no message, and its JSON.parse has other words than Node's.
  await expectText('[id$="-content-host-output"]').toMatch(
    /SyntaxError: Expected property name or '}' in JSON at position 1.*at .*reader\.ts:10:/,
  );

  await firefox.locator('.monaco-editor .view-line').click();
  const modifier = process.platform === 'darwin' ? 'Meta' : 'Control';
  await firefox.keyboard.down(modifier);
  await firefox.keyboard.press('a');
  await firefox.keyboard.up(modifier);
  await firefox.keyboard.type(TYPED_READER);
  await press('Run');
  await expectText('[aria-label="Run status"]').toContain('exited with code 0');
  await openTab('wire');
  await expectText('[aria-label="Sequence diagram"]').toMatch(/result.*\d+ reads/);

  await press('Check');
  await expectText('[aria-label="Check status"]').toBe('All 4 checks passed.');
  await expectText('header').toMatch(/1 of \d+ done/);
  expect(errors).toEqual([]);
});
