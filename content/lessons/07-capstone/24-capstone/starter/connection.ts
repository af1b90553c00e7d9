import { spawn } from 'node:child_process';
import type { Params } from './json-rpc.ts';
import { requestMeta, type ToolResult } from './mcp.ts';

export interface Connection {
  callTool(name: string, args: Params): Promise<ToolResult>;
  /** Resolves once the server has gone. */
  close(): Promise<void>;
}

// A first draft. It works on a good day, for one call at a time.
export function launch(command: string, args: string[]): Connection {
  const server = spawn(command, args);

  return {
    callTool: (name, args) =>
      new Promise((resolve) => {
        const params = { name, arguments: args, _meta: requestMeta };
        const request = { jsonrpc: '2.0', id: 1, method: 'tools/call', params };
        server.stdin.write(`${JSON.stringify(request)}\n`);
        server.stdout.once('data', (chunk) =>
          resolve(JSON.parse(chunk).result),
        );
      }),

    async close() {
      server.kill();
    },
  };
}
