export type Theme = 'system' | 'light' | 'dark';

// The choice is in localStorage because it has to be read before the first paint.
const KEY = 'stdio-lab:theme';

/** Runs in the page's head, so that the page never flashes in the other theme. */
export const RESTORE_THEME_SCRIPT = `try{const t=localStorage.getItem('${KEY}');if(t)document.documentElement.dataset.theme=t}catch{}`;

export function currentTheme(): Theme {
  const { theme } = document.documentElement.dataset;
  return theme === 'light' || theme === 'dark' ? theme : 'system';
}

export function setTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  try {
    localStorage.setItem(KEY, theme);
  } catch {
    // With storage blocked, the choice lasts until the page is reloaded.
  }
}

export function onThemeChange(listener: () => void): () => void {
  const observer = new MutationObserver(listener);
  observer.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  return () => observer.disconnect();
}
