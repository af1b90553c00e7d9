import { formatWithOptions, inspect } from 'node-inspect-extracted';
import type { Writable } from 'node:stream';
import { scope } from '../runtime/worker-scope';
import { formatTable } from './console-table';
import { process } from './process';

type Streams = { stdout: Writable; stderr?: Writable };

const format = (args: unknown[]): string =>
  args.length === 1 && typeof args[0] === 'string' ? args[0] : formatWithOptions({}, ...args);

/** Writes lines to a stream, and as Node does, swallows the first error that comes of it. */
function lineWriter(getStream: () => Writable) {
  const afterWrite = (error?: Error | null) => {
    const stream = getStream() as Writable & { _writableState?: { errorEmitted: boolean } };
    const isUnheard = error && stream.listenerCount('error') === 0;
    if (isUnheard && !stream._writableState?.errorEmitted) stream.once('error', () => {});
  };
  return (text: string) => void getStream().write(`${text}\n`, afterWrite);
}

function createConsole(streams: Streams) {
  const counts = new Map<string, number>();
  const timers = new Map<string, number>();
  let indent = '';

  const printer = (getStream: () => Writable) => {
    const writeLine = lineWriter(getStream);
    return (...args: unknown[]) => {
      const text = format(args);
      writeLine(indent ? indent + text.replaceAll('\n', `\n${indent}`) : text);
    };
  };
  const log = printer(() => streams.stdout);
  const error = printer(() => streams.stderr ?? streams.stdout);

  function group(...label: unknown[]) {
    if (label.length > 0) log(...label);
    indent += '  ';
  }

  function timeLog(label = 'default', ...data: unknown[]) {
    const start = timers.get(label);
    if (start === undefined) return process.emitWarning(`No such label '${label}'`);
    log('%s: %s', label, `${Number((scope.now() - start).toFixed(3))}ms`, ...data);
  }

  return {
    ...{ log, info: log, debug: log, dirxml: log, error, warn: error },
    ...{ group, groupCollapsed: group, timeLog },
    groupEnd: () => void (indent = indent.slice(2)),
    dir: (value: unknown, options?: object) =>
      log(inspect(value, { customInspect: false, ...options })),
    table: (rows: unknown, columns?: string[]) => log(formatTable(rows, columns)),
    trace: (...args: unknown[]) =>
      error(Object.assign(new Error(format(args)), { name: 'Trace' }).stack),
    assert(condition: unknown, first?: unknown, ...rest: unknown[]) {
      if (!condition) error(`Assertion failed${first === undefined ? '' : `: ${first}`}`, ...rest);
    },
    count(label = 'default') {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      log(`${label}: ${counts.get(label)}`);
    },
    countReset: (label = 'default') => void counts.delete(label),
    time: (label = 'default') => void timers.set(label, scope.now()),
    timeEnd: (label = 'default') => (timeLog(label), void timers.delete(label)),
    clear() {},
  };
}

function Console(stdout: Writable | Streams, stderr?: Writable) {
  return createConsole('write' in stdout ? { stdout, stderr } : stdout);
}

export const console = Object.assign(createConsole(process), { Console });
