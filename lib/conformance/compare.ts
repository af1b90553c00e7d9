import type { ProgramResult } from './program';

const describeLine = (line: string | undefined) =>
  line === undefined ? 'nothing' : JSON.stringify(line);

const linesOf = (text: string) => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

/** The first way in which a result departs from the expected one, as a sentence. */
export function findDifference(expected: ProgramResult, actual: ProgramResult): string | undefined {
  const wanted = linesOf(expected.stdout);
  const seen = linesOf(actual.stdout);
  for (let index = 0; index < Math.max(wanted.length, seen.length); index += 1) {
    if (wanted[index] === seen[index]) continue;
    return `Line ${index + 1}: expected ${describeLine(wanted[index])}, saw ${describeLine(seen[index])}.`;
  }
  if (expected.exit !== actual.exit) return `Exit: expected ${expected.exit}, saw ${actual.exit}.`;
}
