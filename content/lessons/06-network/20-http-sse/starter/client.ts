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

  // TODO: this is a guess. The first event says where to post.
  const endpoint = new URL('/messages', url);

  // TODO: read the other events, and settle the pending calls.

  async function post(message: Message): Promise<void> {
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
