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
    let receipt = '';
    for await (const text of printer.stdout.setEncoding('utf8'))
      receipt += text;
    return textResult(receipt.trim());
  },
});

serveStdio(handleRequest);
