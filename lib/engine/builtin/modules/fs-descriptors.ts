// The file functions that work on a descriptor, which remembers a position.
import { systemError, unsupported } from '../runtime/errors';
import { closeOwnStream, writeOutputSync } from '../runtime/own-streams';
import { STREAM_NAMES } from '@/lib/trace/events';
import { change, descriptors, lookUp, locate, toBytes, type Name } from './fs-table';
import { stat, writeFile } from './fs-sync';

let nextDescriptor = 20;

function fileOf(descriptor: number, syscall: string) {
  const file = descriptors.get(descriptor);
  if (!file) throw systemError('EBADF', syscall, `EBADF: bad file descriptor, ${syscall}`);
  return { file, content: lookUp(file.path, syscall) ?? new Uint8Array() };
}

export function open(name: Name, flag = 'r'): number {
  if (flag.includes('r')) lookUp(name, 'open');
  else writeFile(name, '', { flag });
  descriptors.set(nextDescriptor, { path: locate(name), position: 0, appends: flag.includes('a') });
  return nextDescriptor++;
}

export function close(descriptor: number): void {
  const own = STREAM_NAMES[descriptor];
  if (own) closeOwnStream(own);
  else descriptors.delete(descriptor);
}

export function read(
  descriptor: number,
  into: Uint8Array,
  offset = 0,
  length = into.length - offset,
  position?: number | null,
): number {
  if (descriptor === 0) throw unsupported('Reading stdin synchronously');
  const { file, content } = fileOf(descriptor, 'read');
  const start = position ?? file.position;
  const bytes = content.subarray(start, start + length);
  into.set(bytes, offset);
  if (position == null) file.position += bytes.length;
  return bytes.length;
}

export function write(
  descriptor: number,
  data: unknown,
  offset?: number,
  length = Infinity,
): number {
  const start = offset ?? 0;
  const bytes =
    typeof data === 'string' ? toBytes(data) : toBytes(data).slice(start, start + length);
  if (descriptor === 1 || descriptor === 2) {
    return writeOutputSync(descriptor === 1 ? 'stdout' : 'stderr', bytes);
  }
  const { file, content } = fileOf(descriptor, 'write');
  if (file.appends || file.position === content.length) {
    change({ type: 'append', path: file.path, bytes });
  } else {
    const patched = new Uint8Array(Math.max(content.length, file.position + bytes.length));
    patched.set(content);
    patched.set(bytes, file.position);
    change({ type: 'write', path: file.path, bytes: patched });
  }
  file.position += bytes.length;
  return bytes.length;
}

export { stat as fstat };
