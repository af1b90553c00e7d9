import { readLines } from './framer.ts';
import { isRequest, parseMessage } from './json-rpc.ts';
import { closeLedger, readSales } from './ledger.ts';
import { textResult } from './mcp.ts';

// This server has one tool, export_sales.
readLines(process.stdin, (line) => {
  const message = parseMessage(line);
  if (!isRequest(message)) return;
  const result = { resultType: 'complete', ...textResult(readSales()) };
  const reply = JSON.stringify({ jsonrpc: '2.0', id: message.id, result });
  process.stdout.write(`${reply}\n`);
});

process.stdin.on('end', () => {
  closeLedger();
  process.stdout.write('', () => process.exit(0));
});
