import type { inspect as NodeInspect, ParseArgsConfig } from 'node:util';
import { parseArgs as parseArguments } from '@pkgjs/parseargs';
import { createCustomEqual } from 'fast-equals';
import {
  format,
  formatWithOptions,
  inspect,
  stripVTControlCharacters,
} from 'node-inspect-extracted';
import { requireFunction, unsupportedExports } from '../runtime/errors';
import { loop } from '../runtime/event-loop';
import { PROMISIFIED } from '../symbols';
import { process } from './process';

type AnyFunction = (this: unknown, ...args: unknown[]) => unknown;

export function promisify(original: AnyFunction & { [PROMISIFIED]?: AnyFunction }): AnyFunction {
  requireFunction(original, 'original');
  return (
    original[PROMISIFIED] ??
    function (...args) {
      return new Promise((resolve, reject) => {
        original.call(this, ...args, (error: unknown, value: unknown) =>
          error ? reject(error) : resolve(value),
        );
      });
    }
  );
}

function callbackify(original: AnyFunction): AnyFunction {
  return function (...args) {
    const callback = args.pop() as AnyFunction;
    (original.apply(this, args) as Promise<unknown>).then(
      (value) => loop.nextTick(() => callback(null, value)),
      (error) => loop.nextTick(() => callback(error)),
    );
  };
}

function deprecate(original: AnyFunction, message: string, code?: string): AnyFunction {
  let warned = false;
  return function (...args) {
    if (!warned) process.emitWarning(message, 'DeprecationWarning', code);
    warned = true;
    return original.apply(this, args);
  };
}

export const isDeepStrictEqual: (a: unknown, b: unknown) => boolean = createCustomEqual({
  circular: true,
  createInternalComparator: (compare) => (a, b, _keyA, _keyB, _parentA, _parentB, state) =>
    typeof a === 'number' ? Object.is(a, b) : compare(a, b, state),
  createCustomConfig: ({ areObjectsEqual }) => ({
    // The package would compare stacks, which Node does not.
    areErrorsEqual: (a, b, state) =>
      a.name === b.name && a.message === b.message && areObjectsEqual(a, b, state),
  }),
});

function parseArgs(config?: ParseArgsConfig): unknown {
  try {
    return parseArguments(config);
  } catch (error) {
    // The package throws plain errors where Node throws TypeErrors.
    throw Object.setPrototypeOf(error, TypeError.prototype);
  }
}

function styleText(style: string | string[], text: string, { validateStream = true } = {}): string {
  // No stream here is a terminal, and by default Node styles text only for one.
  if (validateStream) return text;
  return [style].flat().reduceRight((styled, name) => {
    const [on, off] = (inspect as unknown as typeof NodeInspect).colors[name] ?? [];
    return `\x1b[${on}m${styled}\x1b[${off}m`;
  }, text);
}

const CHECKED_TYPES = {
  Promise,
  Date,
  RegExp,
  Map,
  Set,
  Uint8Array,
  ArrayBuffer,
  NativeError: Error,
};

export const util = {
  ...unsupportedExports('util', 'getCallSites getSystemErrorName MIMEType parseEnv'),
  ...{ format, formatWithOptions, inspect, stripVTControlCharacters, parseArgs },
  ...{ callbackify, deprecate, isDeepStrictEqual, TextDecoder, TextEncoder },
  promisify: Object.assign(promisify, { custom: PROMISIFIED }),
  inherits: (child: AnyFunction, parent: AnyFunction) =>
    void Object.setPrototypeOf(child.prototype, parent.prototype),
  debuglog: () => Object.assign(() => {}, { enabled: false }),
  styleText,
  types: {
    ...Object.fromEntries(
      Object.entries(CHECKED_TYPES).map(([name, Class]) => [
        `is${name}`,
        (value: unknown) => value instanceof Class,
      ]),
    ),
    isTypedArray: (value: unknown) => ArrayBuffer.isView(value) && !(value instanceof DataView),
    isAsyncFunction: (value: unknown) => Object(value)[Symbol.toStringTag] === 'AsyncFunction',
  },
};
