import { RpcError, parseMessage } from './json-rpc.ts';
import type { Message, Params } from './json-rpc.ts';
import { readEvents } from './sse.ts';

interface Call {
  resolve(result: Params): void;
  reject(error: Error): void;
}

export async function connect(url: string) {
  const hangUp = new AbortController();
  const response = await fetch(url, {
    headers: { Accept: 'text/event-stream' },
    signal: hangUp.signal,
  });
  if (!response.ok || !response.body) {
    throw new Error(`The GET was answered with ${response.status}`);
  }
  const events = readEvents(response.body);
  const pending = new Map<unknown, Call>();
  let nextId = 1;

  const { value: first } = await events.next();
  const endpoint = new URL(first?.data ?? '', url);
  if (first?.event !== 'endpoint' || endpoint.origin !== new URL(url).origin) {
    hangUp.abort();
    throw new Error('The server named no endpoint on its own origin');
  }

  let endedBy: Error | undefined;
  function failAll(cause?: unknown): void {
    endedBy = new Error('The event stream ended', { cause });
    for (const call of pending.values()) call.reject(endedBy);
    pending.clear();
  }

  async function listen(): Promise<void> {
    for await (const { event, data } of events) {
      if (event !== 'message') continue;
      const message = parseMessage(data);
      if ('method' in message) continue;
      const [oldest] = pending.keys();
      const call = pending.get(oldest);
      pending.delete(oldest);
      if ('result' in message) call?.resolve(message.result);
      else
        call?.reject(new RpcError(message.error.code, message.error.message));
    }
  }
  // The loop finishes if the stream ends, and throws if it breaks.
  listen().then(failAll, failAll);

  async function post(message: Message): Promise<void> {
    if (endedBy) throw endedBy;
    const response = await fetch(endpoint, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(message),
    });
    await response.body?.cancel();
    if (!response.ok) {
      throw new Error(`The POST was answered with ${response.status}`);
    }
  }

  return {
    request: (method: string, params?: Params) =>
      new Promise<Params>((resolve, reject) => {
        const id = nextId++;
        pending.set(id, { resolve, reject });
        post({ jsonrpc: '2.0', id, method, params }).catch((error) => {
          pending.delete(id);
          reject(error);
        });
      }),
    notify: (method: string) => post({ jsonrpc: '2.0', method }),
    close: () => hangUp.abort(),
  };
}
