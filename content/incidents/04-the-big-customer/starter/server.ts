import { handleRequest } from './handlers.ts';
import { textResult } from './mcp.ts';
import { serveStdio } from './serve.ts';
import { tools } from './tools.ts';

const orders = Array.from(
  { length: 4000 },
  (_, index) => `Order ${index + 1}: one espresso`,
);

tools.push({
  name: 'order_history',
  description: 'Lists the orders of this account.',
  inputSchema: { type: 'object' },
  call: () => textResult(orders.join('; ')),
});

serveStdio(handleRequest);
