import type { Page } from '@playwright/test';

export const RUN_STATUS = '[aria-label="Run status"]';
const PATIENCE_MS = 30_000;

/** Something on a page: an element that holds a text. */
export type Sight = [selector: string, text: RegExp];

/** Finding a button by its role would itself keep the page busy. */
export const button = (page: Page, name: string) =>
  page.locator(`xpath=//button[normalize-space()="${name}"]`);

export const press = (page: Page, name: string) => () => button(page, name).click();

/**
 * Times from the input that `act` makes, including its wait for a busy page, until the first frame
 * that shows the sight has been drawn.
 */
export async function timeInput(page: Page, act: () => Promise<unknown>, sight: Sight) {
  const input = await page.evaluateHandle(() => {
    const input: { at?: number } = {};
    const heard = new AbortController();
    const note = (event: Event) => ((input.at = event.timeStamp), heard.abort());
    for (const type of ['click', 'keydown', 'input', 'change', 'hashchange']) {
      addEventListener(type, note, { capture: true, signal: heard.signal });
    }
    return input;
  });
  const seen = page.waitForFunction(
    ([{ at }, [selector, text]]): 0 | Promise<number> => {
      const elements = [...document.querySelectorAll(selector)];
      if (at === undefined || !elements.some(({ textContent }) => text.test(textContent))) return 0;
      return new Promise((resolve) => setTimeout(() => resolve(performance.now() - at)));
    },
    [input, sight] as const,
    { timeout: PATIENCE_MS },
  );
  const [time] = await Promise.all([seen, act()]);
  return time.jsonValue();
}

/** The longest that the page went without a turn for other work, while `action` lasted. */
export async function longestStall(page: Page, action: () => Promise<unknown>): Promise<number> {
  const watch = await page.evaluateHandle(() => {
    let longest = 0;
    let lastTurn = performance.now();
    const noteTurn = () => {
      longest = Math.max(longest, performance.now() - lastTurn);
      lastTurn = performance.now();
    };
    const pulse = setInterval(noteTurn, 5);
    return () => (clearInterval(pulse), noteTurn(), longest);
  });
  await action();
  return watch.evaluate((stop) => stop());
}

export const stallRow = (name: string, value: number) => ({
  name: `${name}, longest stall`,
  value,
  unit: 'ms',
  target: { value: 100 },
});
