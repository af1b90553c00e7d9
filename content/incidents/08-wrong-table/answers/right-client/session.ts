import { Client } from './client.ts';
import type { ToolResult } from './mcp.ts';

export class Session extends Client {
  getPrice(item: string, timeoutMs?: number): Promise<ToolResult> {
    return this.callTool('get_price', { item }, timeoutMs);
  }
}
