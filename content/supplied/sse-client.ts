import { INITIALIZED, answerServer } from './handshake.ts';
import { cancelled, initializeParams } from './handshake.ts';
import { HttpError, deadline, resultOf } from './http-reply.ts';
import type { HttpOptions } from './http-reply.ts';
import { isRequest, parseMessage } from './json-rpc.ts';
import type { Message, Params, Response as Reply } from './json-rpc.ts';
import type { ToolResult } from './mcp.ts';
import { readEvents, type SseEvent } from './sse.ts';

const VERSION = '2024-11-05';

interface Call {
  resolve(reply: Reply): void;
  reject(error: unknown): void;
}

/** HTTP+SSE, revision 2024-11-05. It is deprecated: use it for old servers. */
export class SseClient {
  readonly #options: HttpOptions;
  readonly #pending = new Map<unknown, Call>();
  readonly #life = new AbortController();
  #endpoint!: URL;
  #nextId = 1;

  static async connect(url: string, options: HttpOptions = {}) {
    const client = new SseClient(options);
    const late = new Error('No endpoint event came before the deadline');
    const timer = setTimeout(
      () => client.#life.abort(late),
      options.timeoutMs ?? 60_000,
    );
    try {
      await client.#openStream(url).finally(() => clearTimeout(timer));
      const hello = initializeParams(VERSION);
      const { protocolVersion } = await client.request('initialize', hello);
      if (protocolVersion !== VERSION) {
        throw new Error(`Cannot speak ${protocolVersion}`);
      }
      await client.#post(INITIALIZED);
      return client;
    } catch (error) {
      client.close();
      throw error;
    }
  }

  private constructor(options: HttpOptions) {
    this.#options = options;
  }

  async request(method: string, params?: Params): Promise<Params> {
    this.#life.signal.throwIfAborted();
    const id = this.#nextId++;
    let timer: NodeJS.Timeout | undefined;
    try {
      // The reply can overtake the 202, so the call is listed before the POST.
      const reply = new Promise<Reply>((resolve, reject) => {
        this.#pending.set(id, { resolve, reject });
        this.#post({ jsonrpc: '2.0', id, method, params }).catch(reject);
        timer = setTimeout(() => {
          if (method !== 'initialize') this.#tell(cancelled(id));
          reject(new Error(`No reply to ${method} before the deadline`));
        }, this.#options.timeoutMs ?? 60_000);
      });
      return resultOf(await reply);
    } finally {
      clearTimeout(timer);
      this.#pending.delete(id);
    }
  }

  async callTool(name: string, args: Params = {}): Promise<ToolResult> {
    const params = { name, arguments: args };
    return (await this.request('tools/call', params)) as ToolResult;
  }

  /** Closing the stream is what ends the session. */
  close(): void {
    this.#life.abort(new Error('The client was closed'));
  }

  async #openStream(url: string): Promise<void> {
    const response = await fetch(url, {
      headers: { Accept: 'text/event-stream', ...this.#options.headers },
      signal: this.#life.signal,
    });
    if (!response.ok || !response.body) throw new HttpError(response);
    const events = readEvents(response.body);
    const { value: first } = await events.next();
    if (first?.event !== 'endpoint') throw new Error('No endpoint event came');

    this.#endpoint = new URL(first.data, url);
    // The POSTs carry our credentials, so they must not go to another site.
    if (this.#endpoint.origin !== new URL(url).origin) {
      throw new Error(`The endpoint is on another origin: ${first.data}`);
    }
    void this.#listen(events);
  }

  async #listen(events: AsyncIterable<SseEvent>): Promise<void> {
    let cause: unknown;
    try {
      for await (const { event, data } of events) {
        if (event === 'message') this.#receive(parseMessage(data));
      }
    } catch (error) {
      cause = error;
    }
    this.#life.abort(new Error('The event stream ended', { cause }));
    const { reason } = this.#life.signal;
    for (const call of this.#pending.values()) call.reject(reason);
  }

  #receive(message: Message): void {
    if (isRequest(message)) this.#tell(answerServer(message));
    else if ('method' in message) this.#options.onNotification?.(message);
    else this.#pending.get(message.id)?.resolve(message);
  }

  /** Nobody waits for this message, so nobody is told if it fails. */
  #tell(message: Message): void {
    this.#post(message).catch(() => {});
  }

  async #post(message: Message): Promise<void> {
    const response = await fetch(this.#endpoint, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', ...this.#options.headers },
      body: JSON.stringify(message),
      signal: deadline(this.#options),
    });
    await response.body?.cancel();
    if (!response.ok) throw new HttpError(response);
  }
}
