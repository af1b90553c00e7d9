import { DEBUG_LOG } from './debug.ts';
import { textResult } from './mcp.ts';
import { serveStdio } from './serve.ts';

/** This demonstration's replies say how much stderr is still in memory. */
async function answer(id: string | number) {
  const queued = Math.round(process.stderr.writableLength / 1000);
  const text = `tea: 2.50 euros (${queued} kB of logs queued)`;
  const result = { resultType: 'complete', ...textResult(text) };
  return { jsonrpc: '2.0' as const, id, result };
}

serveStdio((request) => {
  console.error(DEBUG_LOG);
  return answer(request.id);
});
