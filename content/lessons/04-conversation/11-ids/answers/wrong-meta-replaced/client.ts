import type { ChildProcessWithoutNullStreams as Server } from 'node:child_process';
import { readLines } from './framer.ts';
import { requestMeta, type ToolResult } from './mcp.ts';

export interface Progress {
  progress: number;
  total?: number;
}

interface Call {
  resolve(result: ToolResult): void;
  reject(error: Error): void;
  onProgress?(update: Progress): void;
}

export class Client {
  readonly #server: Server;
  readonly #pending = new Map<number, Call>();
  #nextId = 0;

  constructor(server: Server) {
    this.#server = server;
    readLines(server.stdout, (line) => this.#receive(line));
    server.stderr.resume();
  }

  callTool(
    name: string,
    args: object,
    onProgress?: (update: Progress) => void,
  ): Promise<ToolResult> {
    const id = this.#nextId++;
    // The id is unique among the calls in flight, as a token has to be.
    const _meta = onProgress ? { progressToken: id } : requestMeta;
    const params = { name, arguments: args, _meta };
    const request = { jsonrpc: '2.0', id, method: 'tools/call', params };

    return new Promise((resolve, reject) => {
      this.#pending.set(id, { resolve, reject, onProgress });
      this.#server.stdin.write(`${JSON.stringify(request)}\n`);
    });
  }

  #receive(line: string): void {
    const { id, method, params, result, error } = JSON.parse(line);
    if (method === 'notifications/progress') {
      this.#pending.get(params?.progressToken)?.onProgress?.(params);
    }
    if (method !== undefined) return;

    const call = this.#pending.get(id);
    this.#pending.delete(id);
    if (error) call?.reject(new Error(error.message));
    else call?.resolve(result);
  }
}
