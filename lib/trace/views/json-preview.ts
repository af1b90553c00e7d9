import { isJsonObject } from '@/lib/trace/message';
import { countOf } from './format';

const MAX_VALUES = 400;
const MAX_STRING = 500;
const MAX_DEPTH = 30;

/** Indented JSON for people to read. However large or deep the value, the text stays short. */
export function previewJson(json: unknown): string {
  let valuesLeft = MAX_VALUES;

  function print(value: unknown, depth: number): string {
    valuesLeft -= 1;
    if (typeof value === 'string') {
      const rest = value.length - MAX_STRING;
      const more = rest > 0 ? ` … ${countOf(rest, 'more character')}` : '';
      return JSON.stringify(value.slice(0, MAX_STRING)) + more;
    }
    if (typeof value !== 'object' || value === null) return String(value);

    const keys = isJsonObject(value) ? Object.keys(value) : undefined;
    const { length } = keys ?? (value as unknown[]);
    const [open, close] = keys ? '{}' : '[]';
    if (length === 0) return `${open}${close}`;
    const rows: string[] = [];
    while (rows.length < length && valuesLeft > 0 && depth < MAX_DEPTH) {
      const key = keys?.[rows.length];
      const name = key === undefined ? '' : `${JSON.stringify(key.slice(0, MAX_STRING))}: `;
      rows.push(name + print(Reflect.get(value, key ?? rows.length), depth + 1));
    }
    if (rows.length < length) rows.push(`… ${countOf(length - rows.length, 'more value')}`);
    const indent = '  '.repeat(depth);
    return `${open}\n${rows.map((row) => `${indent}  ${row}`).join(',\n')}\n${indent}${close}`;
  }

  return print(json, 0);
}
