import { expect, test } from 'vitest';
import { inNodeWords } from './json-errors';

// Node 20 leaves these out.
const withoutLineAndColumn = (message: string) => message.replace(/ \(line .*\)$/, '');

test.each([
  ['', 'unexpected end of data', 1, 1],
  ['{', 'end of data while reading object contents', 1, 2],
  ['{"resul', 'unterminated string', 1, 8],
  ['{"id":1}\n{"id":2}', 'unexpected non-whitespace character after JSON data', 2, 1],
  ['{\r\n"id":1', 'end of data after property value in object', 2, 7],
  ['[2026-01-01] up', "expected ',' or ']' after array element", 1, 6],
  ['Open for orders', 'unexpected character', 1, 1],
  ['Server is running on stdio', 'unexpected character', 1, 1],
  ['{"jsonrpc":"2.0","id":oops,"method":"ping"}', 'unexpected character', 1, 23],
  ['tea', 'unexpected keyword', 1, 1],
  ['[object Object]', 'unexpected character', 1, 2],
])('Firefox’s complaint about %j becomes Node’s', (text, reason, line, column) => {
  const message = `JSON.parse: ${reason} at line ${line} column ${column} of the JSON data`;
  expect(() => JSON.parse(text)).toThrow(withoutLineAndColumn(inNodeWords(message, text)));
});

test('an error from a reviver keeps its message', () => {
  expect(inNodeWords('No such dish', '{}')).toBe('No such dish');
});
