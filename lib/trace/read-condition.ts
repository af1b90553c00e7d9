/** How bytes reach a reader. A condition moves the edges of reads and never changes a byte. */
export type ReadCondition = {
  /** Limits it to the servers' stdin (and requests) or stdout (and responses). By default, both. */
  only?: 'stdin' | 'stdout';
} & (
  | { kind: 'natural' }
  | { kind: 'bytes' }
  /** No read is longer than `size`. */
  | { kind: 'fixed'; size: number }
  | { kind: 'random'; seed: number }
  /** A read ends after this many bytes of the stream. */
  | { kind: 'cut'; offset: number }
  /** Line n is cut after its nth byte, so that one run of many lines tries every split point. */
  | { kind: 'sweep' }
  /** A read ends after the first byte of every multi-byte character. */
  | { kind: 'character' }
  /** Bytes wait for a quiet moment and then arrive together. */
  | { kind: 'joined' }
);

export const NATURAL_READS: ReadCondition = { kind: 'natural' };

export function describeReads(condition: ReadCondition): string {
  switch (condition.kind) {
    case 'natural':
      return 'as they come';
    case 'bytes':
      return 'byte by byte';
    case 'fixed':
      return `${condition.size} bytes at a time`;
    case 'random':
      return `random sizes, seed ${condition.seed}`;
    case 'cut':
      return `cut after byte ${condition.offset}`;
    case 'sweep':
      return 'each line cut one byte later';
    case 'character':
      return 'split inside a character';
    case 'joined':
      return 'messages joined';
  }
}
