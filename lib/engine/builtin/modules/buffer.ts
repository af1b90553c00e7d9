// The `buffer` package lacks base64url, and does UTF-8 and searching a byte at a time in JavaScript.
import { Buffer } from 'buffer/';
import { INSPECT } from '../symbols';

type Method = (this: Buffer, ...args: unknown[]) => unknown;

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
const isUtf8Name = (encoding: unknown) =>
  encoding === undefined || encoding === 'utf8' || /^utf-?8$/i.test(`${encoding}`);
const withoutUrl = (argument: unknown) => (argument === 'base64url' ? 'base64' : argument);

/** Replaces a method. The replacement gives undefined to leave a call to the original. */
function improve(holder: object, name: string, replacement: Method): void {
  const methods = holder as Record<string, Method>;
  const original = methods[name] as Method;
  methods[name] = function (first, ...rest) {
    return (
      replacement.call(this, first, ...rest) ?? original.call(this, first, ...rest.map(withoutUrl))
    );
  };
}

// Small strings share a slab, as in Node: a buffer of their own costs more than encoding them.
const SLAB_SIZE = 64 * 1024;
let slab = new Uint8Array(0);
let slabUsed = 0;

function encode(text: string): Buffer {
  const longest = text.length * 3;
  if (longest > SLAB_SIZE / 4) return Object.setPrototypeOf(encoder.encode(text), Buffer.prototype);
  if (longest > slab.length - slabUsed) [slab, slabUsed] = [new Uint8Array(SLAB_SIZE), 0];
  const start = slabUsed;
  slabUsed += encoder.encodeInto(text, slab.subarray(start)).written;
  return Reflect.construct(Uint8Array, [slab.buffer, start, slabUsed - start], Buffer);
}

improve(Buffer, 'from', (value, encoding) =>
  typeof value === 'string' && isUtf8Name(encoding) ? encode(value) : undefined,
);
improve(Buffer, 'byteLength', (value, encoding) =>
  typeof value === 'string' && isUtf8Name(encoding) ? encode(value).length : undefined,
);
improve(Buffer, 'isEncoding', (name) => name === 'base64url' || undefined);
improve(Buffer.prototype, 'write', () => undefined);

improve(Buffer.prototype, 'toString', function (encoding, ...range) {
  const [start = 0, end = this.length] = range as number[];
  if (encoding === 'base64url') {
    return this.toString('base64', start, end)
      .replace(/=/g, '')
      .replace(/\+/g, '-')
      .replace(/\//g, '_');
  }
  if (!isUtf8Name(encoding)) return undefined;
  return decoder.decode(range.length ? this.subarray(Math.max(0, start), Math.max(0, end)) : this);
});

improve(Buffer.prototype, 'indexOf', function (value, from) {
  const isOneByte = typeof value === 'string' && value.length === 1 && value < '\x80';
  if (!isOneByte || typeof from === 'string') return undefined;
  return Uint8Array.prototype.indexOf.call(this, value.charCodeAt(0), from as number);
});

// The package would go through its constructor, with all its argument checks.
Buffer.prototype.subarray = function (this: Buffer, start?: number, end?: number) {
  const clamp = (index: number) =>
    index < 0 ? Math.max(0, this.length + index) : Math.min(index, this.length);
  const from = clamp(Math.trunc(start ?? 0) || 0);
  const length = Math.max(0, clamp(Math.trunc(end ?? this.length) || 0) - from);
  return Reflect.construct(Uint8Array, [this.buffer, this.byteOffset + from, length], Buffer);
};

const SHOWN_BYTES = 50;

function inspectBuffer(this: Buffer): string {
  const hex = this.toString('hex', 0, SHOWN_BYTES).replace(/..(?!$)/g, '$& ');
  const hidden = this.length - SHOWN_BYTES;
  return `<Buffer ${hex}${hidden > 0 ? ` ... ${hidden} more byte${hidden > 1 ? 's' : ''}` : ''}>`;
}
Object.assign(Buffer.prototype, { [INSPECT]: inspectBuffer });

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

const isAscii = (bytes: Uint8Array): boolean => bytes.every((byte) => byte < 0x80);
const { Blob, File, atob, btoa } = globalThis;
const kMaxLength = 2 ** 31 - 1;
const constants = { MAX_LENGTH: kMaxLength, MAX_STRING_LENGTH: 2 ** 29 - 24 };

export { Blob, Buffer, File, atob, btoa, constants, isAscii, isUtf8, kMaxLength };
