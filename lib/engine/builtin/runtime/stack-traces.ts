export const RUNTIME_URL = 'node:internal/builtin-engine';

/** Marks the object that holds a module's imports, which V8 takes for the `this` of their calls. */
export const IMPORTS_TAG = 'Imports';

const wrapperLengths = new Map<string, number>();

/** A module's wrapper shares the first line with its code, and must not show in column numbers. */
export const noteWrapper = (url: string, length: number) => wrapperLengths.set(url, length);

export const columnInSource = (url: string, line: number, column: number): number =>
  line === 1 ? Math.max(1, column - (wrapperLengths.get(url) ?? 0)) : column;

function describeFrame(site: NodeJS.CallSite): string {
  const url = site.getScriptNameOrSourceURL();
  if (!url) return site.getTypeName() === 'AsyncGenerator' ? RUNTIME_URL : String(site);
  if (!url.startsWith('file:')) return RUNTIME_URL;
  const line = site.getLineNumber() ?? 0;
  const place = `${url}:${line}:${columnInSource(url, line, site.getColumnNumber() ?? 0)}`;
  const name = /^(.*?) \(/
    .exec(String(site))?.[1]
    ?.replace(`${IMPORTS_TAG}.`, '')
    .replace(/\beval$/, '<anonymous>');
  return name && !/^(async )?<anonymous>$/.test(name) ? `${name} (${place})` : place;
}

/** Makes V8's stacks read like Node's: no `eval`, and one line for a stretch of our own frames. */
export function tidyStackTraces(): void {
  Error.prepareStackTrace = (error, sites) => {
    const frames = sites.map(describeFrame);
    const kept = frames.filter(
      (frame, index) => frame !== RUNTIME_URL || frames[index - 1] !== frame,
    );
    return [Error.prototype.toString.call(error), ...kept].join('\n    at ');
  };
}
