import { Buffer } from 'node:buffer';
import { console } from '../modules/console';
import { randomUUID } from '../modules/crypto';
import { process } from '../modules/process';
import * as timers from '../modules/timers';
import { unsupported } from './errors';
import { holdUntil } from './event-loop';

const SHARED_WITH_NODE =
  /^([A-Z]|(globalThis|undefined|eval|isFinite|isNaN|parseFloat|parseInt|(de|en)codeURI(Component)?|(un)?escape|atob|btoa|crypto|performance|queueMicrotask|structuredClone|constructor)$)/;
const BROWSER_ONLY = [
  'Worker',
  'XMLHttpRequest',
  'EventSource',
  'WebTransport',
  'WorkerGlobalScope',
];

/** Makes the global scope look like Node's. The sandbox, not this, is what keeps code in. */
export function installGlobals(): void {
  for (
    let holder = globalThis;
    holder !== Object.prototype;
    holder = Object.getPrototypeOf(holder)
  ) {
    // EventTarget's methods belong to every other event target too.
    if ((holder as unknown) === EventTarget.prototype) continue;
    for (const name of Object.getOwnPropertyNames(holder)) {
      if (!SHARED_WITH_NODE.test(name) || BROWSER_ONLY.includes(name))
        Reflect.deleteProperty(holder, name);
    }
  }

  const { setTimeout, clearTimeout, setInterval, clearInterval, setImmediate, clearImmediate } =
    timers;
  Object.assign(globalThis, {
    ...{ setTimeout, clearTimeout, setInterval, clearInterval, setImmediate, clearImmediate },
    global: globalThis,
    process,
    Buffer,
    console,
    fetch: async () => Promise.reject(unsupported('fetch')),
    WebSocket: function () {
      throw unsupported('WebSocket');
    },
  });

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
    keepAliveDuring(prototype, ['arrayBuffer', 'blob', 'bytes', 'json', 'text']);
  }
}

function keepAliveDuring(prototype: object, names: string[]): void {
  const methods = prototype as Record<string, (() => Promise<unknown>) | undefined>;
  for (const name of names) {
    const original = methods[name];
    if (!original) continue;
    methods[name] = function (this: object) {
      return holdUntil(original.call(this));
    };
  }
}
