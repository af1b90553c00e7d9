// The synchronous file functions that take a path.
import { Buffer } from 'node:buffer';
import { AbortError, fileError, nodeError, systemError } from '../runtime/errors';
import { writeOutputSync } from '../runtime/own-streams';
import { self } from '../runtime/self';
import { change, locate, lookUp, toBytes, type Name } from './fs-table';
import { path } from './path';
import { toPath } from './url';

type Options =
  | BufferEncoding
  | null
  | {
      encoding?: BufferEncoding | null;
      flag?: string;
      recursive?: boolean;
      force?: boolean;
      withFileTypes?: boolean;
      throwIfNoEntry?: boolean;
      signal?: AbortSignal;
    };

const optionsOf = (options?: Options) =>
  typeof options === 'string' ? { encoding: options } : (options ?? {});

function requireParent(name: Name, syscall: string): void {
  const parent = self.image.files.get(path.dirname(locate(name)));
  if (parent !== null) throw fileError(parent ? 'ENOTDIR' : 'ENOENT', syscall, toPath(name));
}

function descendantsOf(folder: string): string[] {
  const prefix = path.join(folder, '/');
  return [...self.image.files.keys()]
    .filter((key) => key !== folder && key.startsWith(prefix))
    .sort();
}

const kindOf = (entry: Uint8Array | null | undefined) => ({
  isFile: () => entry !== null,
  isDirectory: () => entry === null,
  isSymbolicLink: () => false,
});

export function readFile(name: Name, options?: Options): Buffer | string {
  const bytes = lookUp(name, 'open');
  if (!bytes) throw systemError('EISDIR', 'read', 'EISDIR: illegal operation on a directory, read');
  const { encoding, signal } = optionsOf(options);
  if (signal?.aborted) throw new AbortError(signal);
  return encoding ? Buffer.from(bytes).toString(encoding) : Buffer.from(bytes);
}

export function writeFile(name: Name, data: unknown, options?: Options): void {
  const { encoding, flag = typeof name === 'number' ? 'a' : 'w' } = optionsOf(options);
  const bytes = toBytes(data, encoding);
  if (name === 1 || name === 2)
    return void writeOutputSync(name === 1 ? 'stdout' : 'stderr', bytes);
  // Node's pipes are sockets, which cannot be opened again by name.
  if (/^\/dev\/std(out|err)$/.test(`${name}`)) throw fileError('ENXIO', 'open', `${name}`);
  requireParent(name, 'open');
  const existing = self.image.files.get(locate(name));
  if (existing === null) throw fileError('EISDIR', 'open', toPath(name));
  if (existing && flag.includes('x')) throw fileError('EEXIST', 'open', toPath(name));
  change({ type: flag.includes('a') ? 'append' : 'write', path: locate(name), bytes });
}

export function appendFile(name: Name, data: unknown, options?: Options): void {
  writeFile(name, data, { flag: 'a', ...optionsOf(options) });
}

export function stat(name: Name, options?: Options) {
  if (optionsOf(options).throwIfNoEntry === false && !self.image.files.has(locate(name))) return;
  const entry = lookUp(name, 'stat');
  const mtimeMs = self.tap.context.startedAt;
  return { ...kindOf(entry), size: entry?.length ?? 4096, mtimeMs, mtime: new Date(mtimeMs) };
}

export { stat as lstat };
export const access = (name: Name): void => void lookUp(name, 'access');
export const realpath = (name: Name): string => (lookUp(name, 'lstat'), locate(name));

export function readdir(name: Name, options?: Options) {
  if (lookUp(name, 'scandir')) throw fileError('ENOTDIR', 'scandir', toPath(name));
  const { recursive, withFileTypes } = optionsOf(options);
  const folder = locate(name);
  const found = descendantsOf(folder).filter((key) => recursive || path.dirname(key) === folder);
  if (!withFileTypes) return found.map((key) => path.relative(folder, key));
  return found.map((key) => ({
    name: path.basename(key),
    parentPath: path.join(toPath(name), path.relative(folder, path.dirname(key))),
    ...kindOf(self.image.files.get(key)),
  }));
}

export function mkdir(name: Name, options?: Options): string | undefined {
  const { recursive } = optionsOf(options);
  const folder = locate(name);
  const existing = self.image.files.get(folder);
  if (existing === null && recursive) return undefined;
  if (existing !== undefined) throw fileError('EEXIST', 'mkdir', toPath(name));
  const firstCreated = recursive ? (mkdir(path.dirname(folder), options) ?? folder) : undefined;
  requireParent(name, 'mkdir');
  change({ type: 'mkdir', path: folder });
  return firstCreated;
}

export function mkdtemp(prefix: string): string {
  const name = prefix + Math.random().toString(36).slice(2, 8);
  mkdir(name);
  return name;
}

export function unlink(name: Name): void {
  if (!lookUp(name, 'unlink')) throw fileError('EISDIR', 'unlink', toPath(name));
  change({ type: 'remove', path: locate(name) });
}

export function rmdir(name: Name): void {
  if (readdir(name).length > 0) throw fileError('ENOTEMPTY', 'rmdir', toPath(name));
  change({ type: 'remove', path: locate(name) });
}

export function rm(name: Name, options?: Options): void {
  const { force, recursive } = optionsOf(options);
  const target = locate(name);
  if (force && !self.image.files.has(target)) return;
  if (!lookUp(name, 'lstat') && !recursive) {
    const error = nodeError(Error, 'ERR_FS_EISDIR', `Path is a directory: ${toPath(name)}`);
    throw Object.assign(error, { name: 'SystemError' });
  }
  for (const key of [target, ...descendantsOf(target)]) change({ type: 'remove', path: key });
}

export function copyFile(from: Name, to: Name): void {
  writeFile(to, lookUp(from, 'copyfile'));
}

export function rename(from: Name, to: Name): void {
  if (!self.image.files.has(locate(from)))
    throw fileError('ENOENT', 'rename', toPath(from), toPath(to));
  requireParent(to, 'rename');
  const [source, target] = [locate(from), locate(to)];
  if (source === target) return;
  for (const key of [source, ...descendantsOf(source)]) {
    const bytes = self.image.files.get(key)?.slice();
    const moved = target + key.slice(source.length);
    change(bytes ? { type: 'write', path: moved, bytes } : { type: 'mkdir', path: moved });
    change({ type: 'remove', path: key });
  }
}
