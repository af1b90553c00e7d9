import { readFileSync } from 'node:fs';
import { textResult } from './mcp.ts';
import { serveStdio } from './serve.ts';

const text = readFileSync(new URL('./menu.json', import.meta.url), 'utf8');
const menu = new Map<string, number>(Object.entries(JSON.parse(text)));

// This server has one tool, get_price.
serveStdio(async ({ id, params }) => {
  const { item } = params?.arguments as { item: string };
  const price = textResult(`${item}: ${menu.get(item) ?? 'unknown'}`);
  return { jsonrpc: '2.0', id, result: { resultType: 'complete', ...price } };
});
