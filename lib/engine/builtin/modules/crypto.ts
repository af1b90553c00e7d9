import { Buffer } from 'node:buffer';
import { nodeError, outOfRange, unsupportedExports } from '../runtime/errors';
import { loop } from '../runtime/event-loop';

const LARGEST_FILL = 65_536;
const RANDOM_INT_BYTES = 6;

function randomFillSync<View extends ArrayBufferView>(
  view: View,
  offset = 0,
  size = view.byteLength - offset,
) {
  const bytes = new Uint8Array(view.buffer as ArrayBuffer, view.byteOffset + offset, size);
  for (let at = 0; at < size; at += LARGEST_FILL) {
    globalThis.crypto.getRandomValues(bytes.subarray(at, at + LARGEST_FILL));
  }
  return view;
}

/** Node gives the result to a callback instead, if the last argument is one. */
function orCallback<Args extends unknown[], Result>(compute: (...args: Args) => Result) {
  return (...args: unknown[]) => {
    const callback =
      typeof args.at(-1) === 'function' && (args.pop() as (...all: unknown[]) => void);
    const result = compute(...(args as Args));
    return callback ? loop.queueIo(() => callback(null, result)) : result;
  };
}

const randomBytes = (size: number) => randomFillSync(Buffer.alloc(size));

function randomInt(first: number, second?: number): number {
  const [min, max] = second === undefined ? [0, first] : [first, second];
  if (!(max > min)) throw outOfRange('max');
  return min + (randomBytes(RANDOM_INT_BYTES).readUIntBE(0, RANDOM_INT_BYTES) % (max - min));
}

export function randomUUID(): string {
  const hex = randomBytes(16).toString('hex');
  const variant = '89ab'[randomInt(4)];
  return hex.replace(/(.{8})(.{4}).(.{3}).(.{3})/, `$1-$2-4$3-${variant}$4-`);
}

function timingSafeEqual(a: Uint8Array, b: Uint8Array): boolean {
  if (a.length !== b.length) {
    throw nodeError(
      RangeError,
      'ERR_CRYPTO_TIMING_SAFE_EQUAL_LENGTH',
      'Input buffers must have the same byte length',
    );
  }
  return a.reduce((difference, byte, index) => difference | (byte ^ (b[index] ?? 0)), 0) === 0;
}

export const crypto = {
  ...unsupportedExports(
    'crypto',
    'createHash createHmac createCipheriv createDecipheriv hash pbkdf2 scrypt',
  ),
  ...{ randomFillSync, randomUUID, timingSafeEqual },
  randomBytes: orCallback(randomBytes),
  randomFill: orCallback(randomFillSync),
  randomInt: orCallback(randomInt),
  getRandomValues: randomFillSync,
  webcrypto: globalThis.crypto,
};
