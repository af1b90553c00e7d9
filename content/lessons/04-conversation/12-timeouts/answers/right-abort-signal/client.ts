import type { ChildProcessWithoutNullStreams as Server } from 'node:child_process';
import { readLines } from './framer.ts';
import { requestMeta, type ToolResult } from './mcp.ts';

interface Call {
  resolve(result: ToolResult): void;
  reject(error: Error): void;
}

export class Client {
  readonly #server: Server;
  readonly #pending = new Map<number, Call>();
  #nextId = 1;

  constructor(server: Server) {
    this.#server = server;
    readLines(server.stdout, (line) => this.#receive(line));
    server.stderr.pipe(process.stderr);
  }

  callTool(
    name: string,
    args: object,
    timeoutMs = 60_000,
  ): Promise<ToolResult> {
    const id = this.#nextId++;
    const params = { name, arguments: args, _meta: requestMeta };

    const deadline = AbortSignal.timeout(timeoutMs);

    return new Promise((resolve, reject) => {
      deadline.addEventListener('abort', () => {
        if (!this.#pending.delete(id)) return;
        reject(deadline.reason);
        this.#send({
          method: 'notifications/cancelled',
          params: { requestId: id },
        });
      });
      this.#pending.set(id, { resolve, reject });
      this.#send({ id, method: 'tools/call', params });
    });
  }

  #send(message: object): void {
    const line = JSON.stringify({ jsonrpc: '2.0', ...message });
    this.#server.stdin.write(`${line}\n`);
  }

  #receive(line: string): void {
    const { id, method, result, error } = JSON.parse(line);
    if (method !== undefined) return;
    const call = this.#pending.get(id);
    this.#pending.delete(id);
    if (error) call?.reject(new Error(error.message));
    else call?.resolve(result);
  }
}
