import type { Id, Message } from './json-rpc.ts';
import { textResult } from './mcp.ts';

const SALES = 1000;

/** Makes each message only when it is asked for, so it needs little memory. */
export function* exportSales(id: Id, progressToken: Id): Generator<Message> {
  for (let progress = 1; progress <= SALES; progress++) {
    const message = `Sale ${progress}: ${'tea, '.repeat(380)}`;
    const params = { progressToken, progress, total: SALES, message };
    yield { jsonrpc: '2.0', method: 'notifications/progress', params };
  }
  const result = { resultType: 'complete', ...textResult('Exported') };
  yield { jsonrpc: '2.0', id, result };
}
