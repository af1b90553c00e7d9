import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { textResult } from './mcp.ts';
import { serveStdio } from './serve.ts';

const text = readFileSync(join(dirname(process.argv[1]!), 'menu.json'), 'utf8');
const menu = new Map<string, number>(Object.entries(JSON.parse(text)));

// This server has one tool, get_price.
serveStdio(async ({ id, params }) => {
  const { item } = params?.arguments as { item: string };
  const price = textResult(`${item}: ${menu.get(item) ?? 'unknown'}`);
  return { jsonrpc: '2.0', id, result: { resultType: 'complete', ...price } };
});
