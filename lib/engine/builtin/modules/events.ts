// The `events` package stops at Node 12 or so. This adds what came later.
import { EventEmitter } from 'node:events';
import { inspect } from 'node-inspect-extracted';
import { nodeError, onAbort } from '../runtime/errors';

type Listener = (...args: unknown[]) => void;
type Source = EventEmitter | EventTarget;

/** Returns a function that stops listening. */
function listen(source: Source, name: string, listener: Listener): () => void {
  if ('on' in source) {
    source.on(name, listener);
    return () => source.off(name, listener);
  }
  source.addEventListener(name, listener);
  return () => source.removeEventListener(name, listener);
}

const listenForErrors = (source: Source, name: string, listener: Listener) =>
  'on' in source && name !== 'error' ? [listen(source, 'error', listener)] : [];

function once(source: Source, name: string, { signal }: { signal?: AbortSignal } = {}) {
  return new Promise<unknown[]>((resolve, reject) => {
    const cleanUps: (() => void)[] = [];
    const cleanUp = () => cleanUps.forEach((step) => step());
    const fail = (error: unknown) => (cleanUp(), reject(error));
    cleanUps.push(listen(source, name, (...args) => (cleanUp(), resolve(args))));
    cleanUps.push(...listenForErrors(source, name, fail));
    cleanUps.push(onAbort(signal, fail));
  });
}

export function on(
  source: Source,
  name: string,
  options: { signal?: AbortSignal; close?: string[] } = {},
) {
  let queue: unknown[][] = [];
  let ending: { error?: unknown } | undefined;
  let wake = () => {};
  const cleanUps: (() => void)[] = [];
  const end = (how: { error?: unknown }) => {
    ending ??= how;
    cleanUps.splice(0).forEach((step) => step());
    wake();
  };
  const fail = (error: unknown) => end({ error });

  cleanUps.push(listen(source, name, (...args) => (queue.push(args), wake())));
  cleanUps.push(...listenForErrors(source, name, fail));
  cleanUps.push(...(options.close ?? []).map((closer) => listen(source, closer, () => end({}))));
  cleanUps.push(onAbort(options.signal, fail));

  return (async function* () {
    try {
      while (queue.length > 0 || !ending) {
        if (queue.length === 0) await new Promise<void>((resolve) => (wake = resolve));
        const ready = queue;
        queue = [];
        for (const args of ready) yield args;
      }
      if ('error' in ending) throw ending.error;
    } finally {
      end({});
    }
  })();
}

const errorMonitor = Symbol('events.errorMonitor');
const { emit } = EventEmitter.prototype;

EventEmitter.prototype.emit = function (name: string | symbol, ...args: unknown[]) {
  if (name === 'error') {
    emit.call(this, errorMonitor, ...args);
    const [error] = args;
    if (!(error instanceof Error) && this.listenerCount('error') === 0) {
      const message = `Unhandled error. (${inspect(error)})`;
      throw Object.assign(nodeError(Error, 'ERR_UNHANDLED_ERROR', message), { context: error });
    }
  }
  return emit.call(this, name, ...args);
};

export const events = Object.assign(EventEmitter, {
  once,
  on,
  errorMonitor,
  getEventListeners: (emitter: EventEmitter, name: string) => emitter.listeners(name),
  getMaxListeners: (emitter: EventEmitter) => emitter.getMaxListeners(),
  setMaxListeners(limit: number, ...sources: Source[]) {
    if (sources.length === 0) EventEmitter.defaultMaxListeners = limit;
    for (const source of sources) if ('on' in source) source.setMaxListeners(limit);
  },
});
