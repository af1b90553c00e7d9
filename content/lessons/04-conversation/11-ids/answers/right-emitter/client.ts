import type { ChildProcessWithoutNullStreams as Server } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { readLines } from './framer.ts';
import { requestMeta, type ToolResult } from './mcp.ts';

export type Progress = { progress: number; total?: number };

export class Client {
  #server: Server;
  #inbox = new EventEmitter();
  #count = 0;

  constructor(server: Server) {
    this.#server = server;
    server.stderr.resume();
    readLines(server.stdout, (line) => {
      const message = JSON.parse(line);
      if (!('method' in message)) this.#inbox.emit(`${message.id}`, message);
      else if (message.method === 'notifications/progress') {
        this.#inbox.emit(message.params.progressToken, message.params);
      }
    });
  }

  async callTool(
    name: string,
    args: object,
    onProgress = (_: Progress) => {},
  ): Promise<ToolResult> {
    const id = `call-${++this.#count}`;
    const progressToken = `progress-${this.#count}`;
    const params = {
      name,
      arguments: args,
      _meta: { ...requestMeta, progressToken },
    };
    const request = { jsonrpc: '2.0', id, method: 'tools/call', params };
    this.#inbox.on(progressToken, onProgress);
    this.#server.stdin.write(`${JSON.stringify(request)}\n`);
    const [reply] = await once(this.#inbox, id);
    this.#inbox.off(progressToken, onProgress);
    if (reply.error) throw new Error(reply.error.message);
    return reply.result;
  }
}
