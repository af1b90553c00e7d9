import type { ChildProcessWithoutNullStreams as Server } from 'node:child_process';
import { readLines } from './framer.ts';
import { RpcError, parseMessage } from './json-rpc.ts';
import type { Id, Message, Params, Response } from './json-rpc.ts';

/** Plain JSON-RPC, which both eras share. It adds nothing to your params. */
export class Connection {
  readonly #server: Server;
  readonly #pending = new Map<Id | undefined, (reply: Response) => void>();
  #nextId = 1;

  constructor(server: Server) {
    this.#server = server;
    server.stderr.resume();
    readLines(server.stdout, (line) => {
      let message: Message;
      try {
        message = parseMessage(line);
      } catch {
        return console.error(`Skipped a line: ${line.slice(0, 80)}`);
      }
      if (!('method' in message)) this.#pending.get(message.id)?.(message);
    });
  }

  request(method: string, params: Params, timeoutMs = 60_000): Promise<Params> {
    const id = this.#nextId++;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        this.#pending.delete(id);
        reject(new Error(`No reply to ${method} within ${timeoutMs} ms`));
      }, timeoutMs);

      this.#pending.set(id, (reply) => {
        this.#pending.delete(id);
        clearTimeout(timer);
        if ('result' in reply) return resolve(reply.result);
        const { code, message, data } = reply.error;
        reject(new RpcError(code, message, data));
      });
      this.#send({ id, method, params });
    });
  }

  notify(method: string): void {
    this.#send({ method });
  }

  #send(message: object): void {
    const line = JSON.stringify({ jsonrpc: '2.0', ...message });
    this.#server.stdin.write(`${line}\n`);
  }
}
