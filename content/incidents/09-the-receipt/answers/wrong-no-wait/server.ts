import { spawn } from 'node:child_process';
import { handleRequest } from './handlers.ts';
import { textResult } from './mcp.ts';
import { serveStdio } from './serve.ts';
import { tools } from './tools.ts';

tools.push({
  name: 'print_receipt',
  description: 'Prints a receipt for an item.',
  inputSchema: { type: 'object', properties: { item: { type: 'string' } } },
  async call({ item }) {
    const printer = spawn('node', ['printer.ts', String(item)], {
      stdio: ['inherit', 'pipe', 'inherit'],
    });
    printer.stdout.resume();
    return textResult('Sent to the printer');
  },
});

serveStdio(handleRequest);
