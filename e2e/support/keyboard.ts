import { expect, type Locator, type Page } from '@playwright/test';

const MAX_STOPS = 100;

/** Runs in the page. Says why a sighted person could not tell where the focus is, if so. */
function findFocusFault(): string | undefined {
  const focused = document.activeElement!;
  if (focused === document.body) return;
  // Monaco's input is invisible, and its caret shows the focus.
  const shown = focused.closest('.monaco-editor') ?? focused;
  const hasRing =
    shown.matches('.monaco-editor.focused') || getComputedStyle(shown).outlineStyle !== 'none';
  const isInSight = [...shown.getClientRects()].some(({ left, right, top, bottom }) => {
    const x = (Math.max(left, 0) + Math.min(right, innerWidth)) / 2;
    const y = (Math.max(top, 0) + Math.min(bottom, innerHeight)) / 2;
    return document
      .elementsFromPoint(x, y)
      .slice(0, 1)
      .some((hit) => shown.contains(hit) || hit.contains(shown));
  });
  const html = focused.outerHTML.slice(0, 200);
  if (!hasRing) return `No focus ring: ${html}`;
  if (!isInSight) return `Out of sight: ${html}`;
}

/** Moves to a control as a keyboard user does, and holds every stop on the way to be visible. */
export async function tabTo(page: Page, target: Locator, key: 'Tab' | 'Shift+Tab' = 'Tab') {
  const element = await target.elementHandle();
  for (let stops = 0; stops < MAX_STOPS; stops++) {
    const { hasArrived, isInEditor } = await element.evaluate((element) => ({
      hasArrived: element.contains(document.activeElement),
      isInEditor: Boolean(document.activeElement?.closest('.monaco-editor')),
    }));
    if (hasArrived) return;
    if (isInEditor) await page.keyboard.press('Escape');
    await page.keyboard.press(key);
    await expect.poll(() => page.evaluate(findFocusFault)).toBeUndefined();
  }
  throw new Error(`${key} does not lead to ${target}.`);
}
