import { handleRequest } from './handlers.ts';
import { textResult } from './mcp.ts';
import { serveStdio } from './serve.ts';
import { tools } from './tools.ts';

const SPECIALS = [
  'crème brûlée',
  'éclair',
  'pâté en croûte',
  'thé glacé',
  'bûche de Noël',
  'soufflé',
  'crêpe flambée',
  'île flottante',
];

tools.push({
  name: 'list_specials',
  description: 'Lists the dishes of the day.',
  inputSchema: { type: 'object' },
  call: () => textResult(SPECIALS.join(', ')),
});

serveStdio(handleRequest);
