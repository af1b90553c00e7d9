import fs, { type Dirent } from 'node:fs';
import { COMPILED_SUFFIX } from './layout';

type Entry = string | Buffer | Dirent;
type Listed = (error: Error | null, entries?: Entry[]) => void;

/** Names given as Buffers stay, because a recursive `rm` lists that way and must see every file. */
function isTwin(entry: Entry): boolean {
  const name = entry instanceof fs.Dirent ? entry.name : entry;
  if (typeof name !== 'string') return false;
  return name.endsWith(`.ts${COMPILED_SUFFIX}`) || name.endsWith(`.mts${COMPILED_SUFFIX}`);
}

const withoutTwins = (entries: Entry[]) => entries.filter((entry) => !isTwin(entry));

/** A program that lists its folder should find the learner's files, and not their compiled twins. */
export function hideTwinsFromListings(): void {
  const listNow = fs.readdirSync as (...args: unknown[]) => Entry[];
  const listLater = fs.readdir as (...args: unknown[]) => void;
  const listPromised = fs.promises.readdir as (...args: unknown[]) => Promise<Entry[]>;

  Object.assign(fs, {
    readdirSync: (...args: unknown[]) => withoutTwins(listNow(...args)),
    readdir(...args: unknown[]) {
      const done = args.at(-1);
      if (typeof done !== 'function') return listLater(...args);
      const listed: Listed = (error, entries) =>
        entries ? done(error, withoutTwins(entries)) : done(error);
      listLater(...args.with(-1, listed));
    },
  });
  Object.assign(fs.promises, {
    readdir: (...args: unknown[]) => listPromised(...args).then(withoutTwins),
  });
}

/** An import that fails to link names the twin that it was pointed at. */
export function hideTwinsFromError(error: unknown): void {
  if (!(error instanceof SyntaxError)) return;
  for (const key of ['stack', 'message'] as const) {
    Reflect.set(error, key, error[key]?.replaceAll(`ts${COMPILED_SUFFIX}`, 'ts'));
  }
}
