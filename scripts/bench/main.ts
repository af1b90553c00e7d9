import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import type { Benchmark, Measurement } from './measure';

// Each scratch folder and server is cleaned up by an exit listener of its own.
process.setMaxListeners(0);

const SUFFIX = '.bench.ts';
const available = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));

const asked = process.argv.slice(2).filter((argument) => !argument.startsWith('--'));
const unknown = asked.find((name) => !available.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". There are: ${available.join(', ')}.`);
  process.exit(2);
}

const { format } = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });
const WIDTHS = [54, 11, 34, 7, 20];
const printRow = (cells: string[]) =>
  console.log(`| ${cells.map((cell, index) => cell.padEnd(WIDTHS[index]!)).join(' | ')} |`);

function verdict({ value, unit, reference, target }: Measurement): string {
  if (!target) return '';
  const [measured, most, suffix] =
    'ratio' in target
      ? [value / reference!.value, target.ratio, '×']
      : [value, target.value, ` ${unit}`];
  if (!(measured <= most)) process.exitCode = 1;
  return `≤ ${format(most)}${suffix}: ${measured <= most ? 'met' : 'MISSED'}`;
}

console.log(`Node ${process.versions.node}, ${availableParallelism()} × ${cpus()[0]?.model}\n`);
printRow(['Measure', 'Value', 'Reference', 'Ratio', 'Target']);
printRow(WIDTHS.map((width) => '-'.repeat(width)));

for (const benchmark of asked.length > 0 ? asked : available) {
  const measure: Benchmark = (await import(`./${benchmark}${SUFFIX}`)).default;
  for await (const row of measure()) {
    const { name, value, unit, reference } = row;
    printRow([
      `${benchmark}: ${name}`,
      `${format(value)} ${unit}`,
      reference ? `${format(reference.value)} ${unit}, ${reference.name}` : '',
      reference ? `${format(value / reference.value)}×` : '',
      verdict(row),
    ]);
  }
}
