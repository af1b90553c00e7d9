// Where the browser's version of a web API differs from Node's in a way that programs can see.
import { inspect } from 'node-inspect-extracted';
import { randomUUID } from '../modules/crypto';
import { setTimeout } from '../modules/timers';
import { INSPECT } from '../symbols';
import { unsupported } from './errors';
import { holdUntil } from './event-loop';

type Method = (this: object, ...args: unknown[]) => unknown;

export function adaptWebObjects(): void {
  // The sandbox is no secure context, so the browser leaves these out.
  Object.defineProperties(crypto, {
    randomUUID: { value: randomUUID },
    subtle: {
      get() {
        throw unsupported('crypto.subtle');
      },
    },
  });

  AbortSignal.timeout = (delay) => {
    const controller = new AbortController();
    const reason = () =>
      new DOMException('The operation was aborted due to timeout', 'TimeoutError');
    setTimeout(() => controller.abort(reason()), delay).unref();
    return controller.signal;
  };

  for (const { prototype } of [Blob, Request, Response]) {
    for (const name of ['arrayBuffer', 'blob', 'bytes', 'json', 'text']) {
      wrap(prototype, name, (call) => holdUntil(call() as Promise<unknown>));
    }
  }

  wrap(TextDecoder.prototype, 'decode', (call) =>
    withCode('ERR_ENCODING_INVALID_ENCODED_DATA', call),
  );
  globalThis.URL = new Proxy(URL, {
    construct: (...args) => withCode('ERR_INVALID_URL', () => Reflect.construct(...args)),
  });

  showFields(
    URL,
    'href origin protocol username password host hostname port pathname search searchParams hash',
  );
  showFields(AbortController, 'signal');
  showFields(AbortSignal, 'aborted');
  show(URLSearchParams, (params) => inspect(new Map(params)).replace(/^\S+ /, ''));
  show(Headers, (headers) => inspect(Object.fromEntries(headers)));
}

function wrap(prototype: object, name: string, around: (call: () => unknown) => unknown): void {
  const methods = prototype as Record<string, Method | undefined>;
  const original = methods[name];
  if (!original) return;
  methods[name] = function (...args) {
    return around(() => original.apply(this, args));
  };
}

function withCode<T>(code: string, call: () => T): T {
  try {
    return call();
  } catch (error) {
    throw Object.assign(error as Error, { code });
  }
}

/** A browser's objects keep their state in getters, which `console.log` would leave out. */
function show<T>(Class: { name: string; prototype: T }, describe: (value: T) => string): void {
  Object.defineProperty(Class.prototype, INSPECT, {
    value(this: T) {
      return `${Class.name} ${describe(this)}`;
    },
  });
}

function showFields(Class: { name: string; prototype: object }, names: string): void {
  show(Class, (value) =>
    inspect(Object.fromEntries(names.split(' ').map((name) => [name, Reflect.get(value, name)]))),
  );
}
