import type { Server } from './client.ts';
import { readLines } from './framer.ts';
import { requestMeta, type ToolResult } from './mcp.ts';
import { writeMessage } from './writer.ts';

type Waiter = (result: ToolResult) => void;

export class Session {
  readonly #server: Server;
  #waiting: Waiter[] = [];
  #nextId = 1;

  constructor(server: Server) {
    this.#server = server;
    readLines(server.stdout, (line) => {
      const reply = JSON.parse(line);
      this.#waiting.shift()?.(reply.result);
    });
  }

  getPrice(item: string, timeoutMs = 30_000): Promise<ToolResult> {
    const id = this.#nextId++;
    return new Promise((resolve, reject) => {
      const waiter: Waiter = (result) => {
        clearTimeout(timer);
        resolve(result);
      };
      const timer = setTimeout(() => {
        this.#waiting = this.#waiting.filter((other) => other !== waiter);
        reject(new Error(`No reply within ${timeoutMs} ms`));
      }, timeoutMs);
      this.#waiting.push(waiter);
      writeMessage(this.#server.stdin, {
        jsonrpc: '2.0',
        id,
        method: 'tools/call',
        params: { name: 'get_price', arguments: { item }, _meta: requestMeta },
      }).catch(reject);
    });
  }
}
