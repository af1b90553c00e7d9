// The synchronous file functions, over this process's copy of the machine's files.
import { Buffer } from 'node:buffer';
import { applyFileChange, type FileChange } from '../file-table';
import { fileError, invalidArgument, nodeError, systemError, unsupported } from '../runtime/errors';
import { kernel } from '../runtime/kernel-link';
import { writeOutputSync } from '../runtime/own-streams';
import { self } from '../runtime/self';
import { path } from './path';
import { toPath } from './url';

type Name = string | URL | number;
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
    };

const FIRST_FREE_DESCRIPTOR = 20;
const openFiles: (string | undefined)[] = [];

const optionsOf = (options?: Options) =>
  typeof options === 'string' ? { encoding: options } : (options ?? {});

kernel.on('file', ({ change }) => applyFileChange(self.image.files, change));

function change(fileChange: FileChange): void {
  applyFileChange(self.image.files, fileChange);
  kernel.call({ type: 'file', change: fileChange });
  kernel.sendPromptly();
}

function locate(name: Name): string {
  if (name === 0 || name === '/dev/stdin') throw unsupported('Reading stdin synchronously');
  if (name === undefined) throw invalidArgument('path', 'of type string or an instance of URL');
  const found =
    typeof name === 'number' ? openFiles[name - FIRST_FREE_DESCRIPTOR] : path.resolve(toPath(name));
  if (found === undefined) throw systemError('EBADF', 'write', 'EBADF: bad file descriptor');
  return found;
}

/** The bytes of a file, or null for a folder. */
function lookUp(name: Name, syscall: string): Uint8Array | null {
  const entry = self.image.files.get(locate(name));
  if (entry === undefined) throw fileError('ENOENT', syscall, toPath(name));
  return entry;
}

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

function toBytes(data: unknown, encoding?: BufferEncoding | null): Uint8Array {
  if (typeof data === 'string') return Uint8Array.from(Buffer.from(data, encoding ?? 'utf8'));
  if (data instanceof Uint8Array) return Uint8Array.from(data);
  throw invalidArgument('data', 'of type string or an instance of Buffer, TypedArray, or DataView');
}

const kindOf = (entry: Uint8Array | null | undefined) => ({
  isFile: () => entry !== null,
  isDirectory: () => entry === null,
  isSymbolicLink: () => false,
});

export function readFile(name: Name, options?: Options): Buffer | string {
  const bytes = lookUp(name, 'open');
  if (!bytes) throw systemError('EISDIR', 'read', 'EISDIR: illegal operation on a directory, read');
  const { encoding } = optionsOf(options);
  return encoding ? Buffer.from(bytes).toString(encoding) : Buffer.from(bytes);
}

export function writeFile(name: Name, data: unknown, options?: Options): void {
  const { encoding, flag = typeof name === 'number' ? 'a' : 'w' } = optionsOf(options);
  const bytes = toBytes(data, encoding);
  if (name === 1 || name === 2) return void write(name, bytes);
  requireParent(name, 'open');
  const existing = self.image.files.get(locate(name));
  if (existing === null) throw fileError('EISDIR', 'open', toPath(name));
  if (existing && flag.includes('x')) throw fileError('EEXIST', 'open', toPath(name));
  change({ type: flag.includes('a') ? 'append' : 'write', path: locate(name), bytes });
}

export function appendFile(name: Name, data: unknown, options?: Options): void {
  writeFile(name, data, { flag: 'a', ...optionsOf(options) });
}

export function open(name: Name, flag = 'r'): number {
  if (flag.includes('r')) lookUp(name, 'open');
  else writeFile(name, '', { flag });
  return FIRST_FREE_DESCRIPTOR + openFiles.push(locate(name)) - 1;
}

export function close(descriptor: number): void {
  openFiles[descriptor - FIRST_FREE_DESCRIPTOR] = undefined;
}

export function write(
  descriptor: number,
  data: unknown,
  offset?: number,
  length = Infinity,
): number {
  const start = typeof data === 'string' ? 0 : (offset ?? 0);
  const bytes = toBytes(data).slice(start, start + (typeof data === 'string' ? Infinity : length));
  if (descriptor === 1 || descriptor === 2)
    return writeOutputSync(descriptor === 1 ? 'stdout' : 'stderr', bytes);
  appendFile(descriptor, bytes);
  return bytes.length;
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
    throw nodeError(Error, 'ERR_FS_EISDIR', `Path is a directory: ${toPath(name)}`);
  }
  for (const key of [target, ...descendantsOf(target)]) change({ type: 'remove', path: key });
}

export function copyFile(from: Name, to: Name): void {
  writeFile(to, lookUp(from, 'copyfile'));
}

export function rename(from: Name, to: Name): void {
  lookUp(from, 'rename');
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
