import { setTimeout as sleep } from 'node:timers/promises';
import { handleRequest } from './handlers.ts';
import type { Handler } from './http.ts';
import type { Params } from './json-rpc.ts';
import type { ToolResult } from './mcp.ts';

const STEPS = ['Taken', 'Brewing', 'Pouring'];
const STEP_MS = 40;

export type Work = (signal: AbortSignal) => Promise<unknown>;

/**
 * The café's handlers, with orders that take time. An order is on the books at
 * once. Then it reports each step, if the request has a progress token.
 */
export const kitchen =
  (work: Work = (signal) => sleep(STEP_MS, null, { signal })): Handler =>
  async (request, { notify, signal }) => {
    const reply = await handleRequest(request);
    const { name, _meta } = request.params ?? {};
    const isOrder = name === 'place_order' && 'result' in reply;
    if (!isOrder || reply.result.isError) return reply;

    const order = (reply.result as ToolResult).content[0]?.text;
    const { progressToken } = _meta as Params;
    console.error(`${order} (taken)`);
    try {
      for (const [index, message] of STEPS.entries()) {
        const step = { progress: index + 1, total: STEPS.length, message };
        if (progressToken !== undefined) {
          const params = { progressToken, ...step };
          notify({ jsonrpc: '2.0', method: 'notifications/progress', params });
        }
        await work(signal);
      }
    } catch (error) {
      if (!signal.aborted) throw error;
      console.error(`${order} (nobody is waiting, so the work stops)`);
    }
    return reply;
  };
