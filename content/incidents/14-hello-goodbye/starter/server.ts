import { readLines } from './framer.ts';

function answer(method: string) {
  switch (method) {
    case 'initialize':
      return {
        result: {
          protocolVersion: '2025-11-25',
          capabilities: { tools: {} },
          serverInfo: { name: 'cafe', version: '0.9.0' },
        },
      };
    case 'ping':
      return { result: {} };
    case 'tools/list':
      return { result: { tools: [] } };
    default:
      return { error: { code: -32601, message: `No method ${method}` } };
  }
}

readLines(process.stdin, (line) => {
  const { id = null, method } = JSON.parse(line);
  const reply = { jsonrpc: '2.0', id, ...answer(method) };
  process.stdout.write(`${JSON.stringify(reply)}\n`);
});
