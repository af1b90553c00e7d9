/**
 * Gives minified classes and functions their names back, for programs that print them. Keeping
 * every name in the bundle would cost 6 KiB.
 */
export function restoreNames(exports: object): void {
  for (const [name, value] of Object.entries(exports)) {
    if (typeof value !== 'function' || name === 'default') continue;
    Object.defineProperty(value, 'name', { value: name });
  }
}
