import { readFileSync } from 'node:fs';

export interface Entry {
  command: string;
  args?: string[];
  env?: Record<string, string>;
  cwd?: string;
}

export function readEntries(path: string): [name: string, entry: Entry][] {
  return Object.entries(JSON.parse(readFileSync(path, 'utf8')).mcpServers);
}
