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

  const endpoint = await new Promise<URL>((found, failed) => {
    void (async () => {
      try {
        for await (const { event, data } of events) {
          if (event === 'endpoint') found(new URL(data, url));
          if (event === 'message') settle(parseMessage(data));
        }
      } catch {
        // A broken stream is an ended stream.
      }
      const error = new Error('Disconnected');
      failed(error);
      pending.forEach((call) => call.reject(error));
    })();
  });

  function settle(message: Message): void {
    if ('result' in message) pending.get(message.id)?.resolve(message.result);
    if (!('error' in message)) return;
    const { code, message: text } = message.error;
    pending.get(message.id)?.reject(new RpcError(code, text));
  }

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
