import { decodeText } from '@/lib/trace/text';

const encoder = new TextEncoder();

export const BOM_LENGTH = 3;

export const hasBom = (bytes: Uint8Array, at: number): boolean =>
  bytes[at] === 0xef && bytes[at + 1] === 0xbb && bytes[at + 2] === 0xbf;

/** UTF-16 starts with its own mark, or has a zero byte beside each ASCII character. */
export function looksLikeUtf16(bytes: Uint8Array, start: number, end: number): boolean {
  const [first, second] = [bytes[start], bytes[start + 1]];
  if ((first === 0xff && second === 0xfe) || (first === 0xfe && second === 0xff)) return true;
  const zeroAt = first === 0 ? start : start + 1;
  return zeroAt < end && bytes[zeroAt] === 0 && bytes[zeroAt + 2] === 0;
}

/** The offset of the first byte that is not valid UTF-8, or -1. */
export function findInvalidUtf8(bytes: Uint8Array, start: number, end: number): number {
  while (start < end && bytes[start]! < 0x80) start += 1;
  if (start === end) return -1;
  const original = bytes.subarray(start, end);
  const text = decodeText(original);
  if (!text.includes('\ufffd')) return -1;
  // A replacement character that was sent on purpose survives the round trip.
  const restored = encoder.encode(text);
  const offset = original.findIndex((byte, index) => byte !== restored[index]);
  return offset === -1 ? -1 : start + offset;
}
