/** One row of the table. Lower is better, for the value and for its ratio to the reference. */
export interface Measurement {
  name: string;
  value: number;
  unit: string;
  /** What it is compared with, in the same unit and measured in the same run. */
  reference?: { name: string; value: number };
  /** The most that the value, or else value ÷ reference, may be. */
  target?: { value: number } | { ratio: number };
}

/** What each `<name>.bench.ts` in this folder exports by default. */
export type Benchmark = () => AsyncIterable<Measurement>;

export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1]!;

export async function timeMs(action: () => unknown): Promise<number> {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

/** The median of each measure. They take turns, so that a busy moment weighs on all alike. */
export async function medians<Measures extends (() => Promise<number>)[]>(
  rounds: number,
  ...measures: Measures
): Promise<{ [Index in keyof Measures]: number }> {
  const samples = measures.map((): number[] => []);
  for (let round = 0; round < rounds; round += 1) {
    for (const [index, measure] of measures.entries()) samples[index]!.push(await measure());
  }
  return samples.map(median) as { [Index in keyof Measures]: number };
}
