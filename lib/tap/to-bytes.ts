import { Buffer } from 'node:buffer';

/** The bytes of a chunk given to `write`, or undefined for one that it is about to refuse. */
export function toBytes(chunk: unknown, encoding: unknown): Uint8Array | undefined {
  if (typeof chunk === 'string') {
    const named = typeof encoding === 'string' && Buffer.isEncoding(encoding);
    return Buffer.from(chunk, named ? encoding : 'utf8');
  }
  if (!ArrayBuffer.isView(chunk)) return undefined;
  return new Uint8Array(chunk.buffer, chunk.byteOffset, chunk.byteLength);
}
