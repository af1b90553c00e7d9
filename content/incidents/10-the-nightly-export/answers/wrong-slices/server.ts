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
  for (let at = 0; at < reply.length; at += 32_000) {
    process.stdout.write(reply.slice(at, at + 32_000));
  }
  process.stdout.write('\n');
});

process.stdin.on('end', () => {
  closeLedger();
  process.exit(0);
});
