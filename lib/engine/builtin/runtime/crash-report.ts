import { inspect } from 'node-inspect-extracted';
import { NODE_VERSION } from '../machine-facts';
import { fileURLToPath } from '../modules/url';
import { self } from './self';

/** What Node prints for an uncaught error: the place, the line of source, then the error. */
export function crashReport(thrown: unknown): string {
  const description = typeof thrown === 'string' ? thrown : inspect(thrown);
  return `${sourceContext(thrown)}\n${description}\n\nNode.js v${NODE_VERSION} (built-in engine)\n`;
}

function sourceContext(thrown: unknown): string {
  const stack = thrown instanceof Error ? String(thrown.stack) : '';
  const [, url, line, column] = /(file:\/\/\/\S+?):(\d+):(\d+)\)?$/m.exec(stack) ?? [];
  const bytes = url && self.image.files.get(fileURLToPath(url));
  if (!bytes) return '';
  const source = new TextDecoder().decode(bytes).split(/\r?\n/)[Number(line) - 1] ?? '';
  const indent = source.slice(0, Number(column) - 1).replace(/[^\t]/g, ' ');
  return `${url}:${line}\n${source}\n${indent}^\n`;
}
