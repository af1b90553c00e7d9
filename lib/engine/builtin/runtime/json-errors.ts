// Lessons quote what `JSON.parse` says on Node, and learners search for those words.

const FIREFOX_MESSAGE = /^JSON\.parse: (.*) at line (\d+) column (\d+)/;
const CONTEXT_LENGTH = 10;

/** Part of Firefox's reason, and V8's reason for the same fault. The first that fits counts. */
const REASONS: [RegExp, string][] = [
  [/unterminated string/, 'Unterminated string'],
  [/bad (control )?character/, 'Bad control character in string literal'],
  [/escaped/, 'Bad escaped character'],
  [/Unicode/, 'Bad Unicode escape'],
  [/minus|non-digit/, 'No number after minus sign'],
  [/decimal|fractional/, 'Unterminated fractional number'],
  [/exponent/, 'Exponent part is missing a number'],
  [/object contents|name or/, "Expected property name or '}'"],
  [/']'/, "Expected ',' or ']' after array element"],
  [/':'/, "Expected ':' after property name"],
  [/property name/, 'Expected double-quoted property name'],
  [/property value|property-value/, "Expected ',' or '}' after property value"],
];

function unexpectedToken(text: string, at: number): string {
  if (at >= text.length) return 'Unexpected end of JSON input';
  if (/^(undefined|NaN|Infinity|\[object Object])$/.test(text))
    return `"${text}" is not valid JSON`;
  const isLong = text.length > 2 * CONTEXT_LENGTH;
  const before = isLong && at >= CONTEXT_LENGTH ? '...' : '';
  const after = isLong && at < text.length - CONTEXT_LENGTH ? '...' : '';
  const quote = text.slice(
    before ? at - CONTEXT_LENGTH : 0,
    after ? at + CONTEXT_LENGTH : undefined,
  );
  return `Unexpected token '${text[at]}', ${before}"${quote}"${after} is not valid JSON`;
}

/** Firefox points at the start of a misspelt keyword, and V8 at its first wrong letter. */
const KEYWORD_START = /^(t(ru?)?|f(a(ls?)?)?|n(ul?)?)?/;

/** What Node 24 says of a text that Firefox's `JSON.parse` refused with this message. */
export function inNodeWords(message: string, text: string): string {
  const [, reason, line, column] = FIREFOX_MESSAGE.exec(message) ?? [];
  if (!reason) return message;
  const lines = text.split(/(?<=\n|\r(?!\n))/, Number(line) - 1);
  const at = lines.join('').length + Number(column) - 1;
  const place = `JSON at position ${at} (line ${line} column ${column})`;
  if (reason.includes('whitespace')) return `Unexpected non-whitespace character after ${place}`;
  const known = REASONS.find(([pattern]) => pattern.test(reason));
  if (known) return `${known[1]} in ${place}`;
  return unexpectedToken(text, at + KEYWORD_START.exec(text.slice(at))![0].length);
}

export function rewordJsonErrors(): void {
  const browserParse = JSON.parse;
  JSON.parse = function parse(text, reviver) {
    try {
      return browserParse(text, reviver);
    } catch (error) {
      if (error instanceof SyntaxError) error.message = inNodeWords(error.message, String(text));
      throw error;
    }
  };
}
