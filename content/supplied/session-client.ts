import { INITIALIZED, answerServer } from './handshake.ts';
import { cancelled, initializeParams } from './handshake.ts';
import { HttpError, deadline, readResult } from './http-reply.ts';
import type { HttpOptions } from './http-reply.ts';
import { isRequest, type Message, type Params } from './json-rpc.ts';
import type { ToolResult } from './mcp.ts';

const VERSIONS = ['2025-11-25', '2025-06-18'] as const;

/** The headers that tie a request to its session. */
type Session = Record<string, string>;

/** Streamable HTTP with sessions, as in the revisions of 2025. */
export class SessionClient {
  readonly #url: string;
  readonly #options: HttpOptions;
  #session: Promise<Session> | undefined;
  #nextId = 1;

  constructor(url: string, options: HttpOptions = {}) {
    this.#url = url;
    this.#options = options;
  }

  /** Opens a session if there is none, or if the server has forgotten it. */
  async request(method: string, params?: Params): Promise<Params> {
    const session = this.#open();
    try {
      return (await this.#call(await session, method, params)).result;
    } catch (error) {
      if (!(error instanceof HttpError && error.status === 404)) throw error;
      // The server turned the request away unread, so it is safe to repeat.
      if (this.#session === session) this.#session = undefined;
      return (await this.#call(await this.#open(), method, params)).result;
    }
  }

  async callTool(name: string, args: Params = {}): Promise<ToolResult> {
    const params = { name, arguments: args };
    return (await this.request('tools/call', params)) as ToolResult;
  }

  /** Tells the server that it can forget the session. */
  async close(): Promise<void> {
    const session = await this.#session;
    this.#session = undefined;
    if (!session?.['Mcp-Session-Id']) return;
    const response = await fetch(this.#url, {
      method: 'DELETE',
      headers: { ...session, ...this.#options.headers },
      signal: deadline(this.#options),
    });
    await response.body?.cancel();
  }

  #open(): Promise<Session> {
    return (this.#session ??= this.#initialize().catch((error) => {
      this.#session = undefined;
      throw error;
    }));
  }

  async #initialize(): Promise<Session> {
    const params = initializeParams(VERSIONS[0]);
    const { result, headers } = await this.#call({}, 'initialize', params);
    const version = VERSIONS.find((each) => each === result.protocolVersion);
    if (!version) throw new Error(`Cannot speak ${result.protocolVersion}`);

    const session: Session = { 'MCP-Protocol-Version': version };
    const id = headers.get('Mcp-Session-Id');
    if (id) session['Mcp-Session-Id'] = id;
    await this.#post(session, INITIALIZED);
    return session;
  }

  async #call(session: Session, method: string, params?: Params) {
    const id = this.#nextId++;
    const tell = (message: Message) =>
      this.#post(session, message).catch(() => {});
    try {
      const request = { jsonrpc: '2.0', id, method, params } as const;
      const response = await this.#post(session, request);
      const result = await readResult(response, id, (message) => {
        if (isRequest(message)) void tell(answerServer(message));
        else this.#options.onNotification?.(message);
      });
      return { result, headers: response.headers };
    } catch (error) {
      // In these revisions hanging up cancels nothing, so it has to be said.
      const isLate = (error as Error).name === 'TimeoutError';
      if (isLate && method !== 'initialize') void tell(cancelled(id));
      throw error;
    }
  }

  async #post(session: Session, message: Message): Promise<Response> {
    const response = await fetch(this.#url, {
      method: 'POST',
      headers: {
        'Content-Type': 'application/json',
        Accept: 'application/json, text/event-stream',
        ...session,
        ...this.#options.headers,
      },
      body: JSON.stringify(message),
      signal: deadline(this.#options),
    });
    if (response.ok) return response;
    await response.body?.cancel();
    throw new HttpError(response);
  }
}
