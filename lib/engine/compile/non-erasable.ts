import type { SyntaxFault } from './parse-module';

/** Sucrase writes new code for these, where Node refuses them. Each is known by that code. */
const GENERATED = [
  { feature: 'enum', pattern: /\bvar ([\w$]+); \(function \(\1\) \{/ },
  { feature: 'parameter property', pattern: /;this\.([\w$]+) = \1;/ },
];

/** Finds TypeScript that would run here but not under plain Node, which only erases types. */
export function findNonErasable(
  path: string,
  source: string,
  stripped: string,
): SyntaxFault | undefined {
  for (const { feature, pattern } of GENERATED) {
    const match = pattern.exec(stripped);
    if (!match || source.includes(match[0])) continue;
    const line = stripped.slice(0, match.index).split('\n').length;
    const message = `TypeScript ${feature} is not supported in strip-only mode`;
    return { path, message, line, column: 1 };
  }
}
