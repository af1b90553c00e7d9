import { textResult } from './mcp.ts';
import { serveStdio } from './serve.ts';

const settings = Object.entries(process.env)
  .filter(([name]) => name.startsWith('CAFE_'))
  .map(([name, value]) => `${name}=${value}`);

// This server has one tool, diagnostics.
serveStdio(async ({ id }) => ({
  jsonrpc: '2.0',
  id,
  result: { resultType: 'complete', ...textResult(settings.join(' ')) },
}));
