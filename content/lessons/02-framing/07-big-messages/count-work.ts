import type { Peer } from '@/lib/grade/kit';

export interface Framer {
  LineFramer: new (maxLineBytes: number) => { push(chunk: Buffer): string[] };
}

type Method = (this: unknown, ...args: unknown[]) => unknown;
type Cost = (result: unknown, self: unknown, args: unknown[]) => number;

/**
 * Feeds the framer one long line, and reports how many bytes the usual methods
 * copied or searched. Unlike a time, that is the same on a busy machine. Work
 * that goes around these methods is not counted, so it errs towards a pass.
 */
export function countWork(
  { framer, Buffer, report }: Peer<{ framer: Framer }>,
  { word, chunks }: { word: string; chunks: number },
) {
  const chunk = Buffer.from(word.repeat(32));
  let work = 0;
  let depth = 0;
  const meter = (owner: object, name: string, cost: Cost) => {
    const methods = owner as Record<string, Method>;
    const original = methods[name]!;
    methods[name] = function (...args) {
      depth += 1;
      const result = original.apply(this, args);
      depth -= 1;
      // One method may call another, and that is the same work.
      if (depth === 0) work += cost(result, this, args);
      return result;
    };
  };
  const size = (value: unknown) => (value as ArrayLike<unknown>).length ?? 0;
  const searched: Cost = (found, self, [, from]) =>
    (typeof found === 'number' && found >= 0 ? found : size(self)) -
    (typeof from === 'number' ? from : 0);

  meter(Buffer, 'concat', size);
  meter(Buffer, 'byteLength', (_, __, [value]) =>
    typeof value === 'string' ? value.length : 0,
  );
  meter(Buffer.prototype, 'copy', Number);
  meter(Buffer.prototype, 'toString', size);
  meter(Uint8Array.prototype, 'set', (_, __, [source]) => size(source));
  meter(String.prototype, 'split', (_, self) => size(self));
  for (const owner of [Buffer.prototype, String.prototype]) {
    meter(owner, 'indexOf', searched);
    meter(owner, 'includes', searched);
  }

  const lineFramer = new framer.LineFramer(chunk.length * chunks * 2);
  for (let n = 0; n < chunks; n++) lineFramer.push(chunk.subarray());
  const lines = lineFramer.push(Buffer.from('\n'));
  const passes = Math.round(work / (chunk.length * chunks));
  report('work', { passes, isWhole: lines[0] === word.repeat(32 * chunks) });
}
