// This process's copy of the machine's files, kept in step through the kernel.
import { Buffer } from 'node:buffer';
import { applyFileChange, type FileChange } from '../file-table';
import { fileError, invalidArgument, systemError, unsupported } from '../runtime/errors';
import { noteFileChanged } from '../runtime/fresh-modules';
import { kernel } from '../runtime/kernel-link';
import { self } from '../runtime/self';
import { path } from './path';
import { toPath } from './url';

export type Name = string | URL | number;

export const descriptors = new Map<number, { path: string; position: number; appends: boolean }>();

function apply(fileChange: FileChange): void {
  applyFileChange(self.image.files, fileChange);
  noteFileChanged(fileChange.path);
}

kernel.on('file', (message) => apply(message.change));

export function change(fileChange: FileChange): void {
  apply(fileChange);
  kernel.call({ type: 'file', change: fileChange });
  kernel.sendPromptly();
}

export function locate(name: Name): string {
  if (name === 0 || name === '/dev/stdin') throw unsupported('Reading stdin synchronously');
  if (name === undefined) throw invalidArgument('path', 'of type string or an instance of URL');
  const found = typeof name === 'number' ? descriptors.get(name)?.path : path.resolve(toPath(name));
  if (found === undefined) throw systemError('EBADF', 'write', 'EBADF: bad file descriptor');
  return found;
}

/** The bytes of a file, or null for a folder. */
export function lookUp(name: Name, syscall: string): Uint8Array | null {
  const entry = self.image.files.get(locate(name));
  if (entry === undefined) throw fileError('ENOENT', syscall, toPath(name));
  return entry;
}

export function toBytes(data: unknown, encoding?: BufferEncoding | null): Uint8Array {
  if (typeof data === 'string') return new Uint8Array(Buffer.from(data, encoding ?? 'utf8'));
  if (data instanceof Uint8Array) return new Uint8Array(data);
  throw invalidArgument('data', 'of type string or an instance of Buffer, TypedArray, or DataView');
}
