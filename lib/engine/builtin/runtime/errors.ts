import { kernel } from './kernel-link';
import { self } from './self';

type ErrorClass = new (message: string) => Error;

/** An error as Node makes them, with the code in the first line of its stack. */
export function nodeError(Class: ErrorClass, code: string, message: string) {
  const error = Object.assign(new Class(message), { code });
  error.stack = error.stack?.replace(error.name, `${error.name} [${code}]`);
  return error;
}

export const invalidArgument = (name: string, expected: string) =>
  nodeError(TypeError, 'ERR_INVALID_ARG_TYPE', `The "${name}" argument must be ${expected}.`);

export const invalidValue = (name: string, reason: string) =>
  nodeError(TypeError, 'ERR_INVALID_ARG_VALUE', `The argument '${name}' ${reason}.`);

export const outOfRange = (name: string) =>
  nodeError(RangeError, 'ERR_OUT_OF_RANGE', `The value of "${name}" is out of range.`);

export function requireFunction(value: unknown, name = 'callback'): void {
  if (typeof value !== 'function') throw invalidArgument(name, 'of type function');
}

export const SYSTEM_ERRORS = {
  ENOENT: [-2, 'no such file or directory'],
  ESRCH: [-3, 'no such process'],
  ENXIO: [-6, 'no such device or address'],
  EBADF: [-9, 'bad file descriptor'],
  EACCES: [-13, 'permission denied'],
  EEXIST: [-17, 'file already exists'],
  ENOTDIR: [-20, 'not a directory'],
  EISDIR: [-21, 'illegal operation on a directory'],
  EINVAL: [-22, 'invalid argument'],
  EPIPE: [-32, 'broken pipe'],
  ENOTEMPTY: [-39, 'directory not empty'],
  EADDRINUSE: [-98, 'address already in use'],
  EADDRNOTAVAIL: [-99, 'address not available'],
  ENETUNREACH: [-101, 'network is unreachable'],
  ECONNRESET: [-104, 'connection reset by peer'],
  ECONNREFUSED: [-111, 'connection refused'],
} as const;
export type SystemErrorCode = keyof typeof SYSTEM_ERRORS;

export function systemError(
  code: SystemErrorCode,
  syscall: string,
  message = `${syscall} ${code}`,
) {
  return Object.assign(new Error(message), { errno: SYSTEM_ERRORS[code][0], code, syscall });
}

export function fileError(code: SystemErrorCode, syscall: string, path: string, target?: string) {
  const message = `${code}: ${SYSTEM_ERRORS[code][1]}, ${syscall} '${path}'${target ? ` -> '${target}'` : ''}`;
  return Object.assign(systemError(code, syscall, message), { path });
}

export class AbortError extends Error {
  code = 'ABORT_ERR';
  override name = 'AbortError';

  constructor(signal?: AbortSignal) {
    super('The operation was aborted', { cause: signal?.reason });
  }
}

/** Calls `abort` if the signal is or becomes aborted. Returns a function that stops listening. */
export function onAbort(signal: AbortSignal | undefined, abort: (error: Error) => void) {
  const listener = () => abort(new AbortError(signal));
  if (signal?.aborted) listener();
  else signal?.addEventListener('abort', listener, { once: true });
  return () => signal?.removeEventListener('abort', listener);
}

/** Tells the learner too, since their program may catch the error and hide it. */
export function noteUnsupported(feature: string): string {
  const text = `${feature} is not available on the built-in engine. The WebContainer engine and the Node engine (stdio-lab run) have it.`;
  self.tap.record({ type: 'notice', text });
  kernel.sendPromptly();
  return text;
}

export const unsupported = (feature: string) =>
  nodeError(Error, 'ERR_NOT_ON_BUILTIN_ENGINE', noteUnsupported(feature));

/** Stand-ins for parts of a module that this engine lacks, so that using one names it. */
export function unsupportedExports(module: string, names: string) {
  const standIn = (name: string) =>
    function () {
      throw unsupported(`${module}.${name}`);
    };
  return Object.fromEntries(names.split(' ').map((name) => [name, standIn(name)]));
}
