// The callback, promise and stream forms of the synchronous file functions.
import { Readable, Writable } from 'node:stream';
import { LARGEST_READ } from '../machine-facts';
import { requireFunction, unsupportedExports } from '../runtime/errors';
import { loop } from '../runtime/event-loop';
import * as byDescriptor from './fs-descriptors';
import * as byPath from './fs-sync';
import { promisify } from './util';

const sync = { ...byPath, ...byDescriptor };

type Operation = (...args: unknown[]) => unknown;

function withCallback(operation: Operation): Operation {
  return (...args) => {
    const callback = args.pop() as Operation;
    requireFunction(callback, 'cb');
    loop.queueIo(() => {
      let result: unknown;
      try {
        result = operation(...args);
      } catch (error) {
        return callback(error);
      }
      callback(null, result);
    });
  };
}

const eachOperation = (convert: (operation: Operation) => Operation, suffix = '') =>
  Object.fromEntries(
    Object.entries(sync).map(([name, operation]) => [
      name + suffix,
      convert(operation as Operation),
    ]),
  );

interface StreamOptions {
  encoding?: BufferEncoding;
  flags?: string;
  highWaterMark?: number;
  start?: number;
  end?: number;
}

const streamOptions = (options?: StreamOptions | BufferEncoding): StreamOptions =>
  typeof options === 'string' ? { encoding: options } : (options ?? {});

function createReadStream(name: string, options?: StreamOptions | BufferEncoding): Readable {
  const {
    encoding,
    highWaterMark = LARGEST_READ,
    start = 0,
    end = Infinity,
  } = streamOptions(options);
  let unread: Buffer;
  return new Readable({
    encoding,
    highWaterMark,
    construct: withCallback(() => {
      unread = (sync.readFile(name) as Buffer).subarray(start, end + 1);
    }),
    read() {
      const chunk = unread.subarray(0, highWaterMark);
      unread = unread.subarray(chunk.length);
      loop.queueIo(() => this.push(chunk.length > 0 ? chunk : null));
    },
  });
}

function createWriteStream(name: string, options?: StreamOptions | BufferEncoding): Writable {
  const { flags = 'w' } = streamOptions(options);
  const stream = new Writable({
    construct: withCallback(() => void stream.emit('open', sync.open(name, flags))),
    write: withCallback((chunk) => sync.appendFile(name, chunk)),
  });
  return Object.assign(stream, { close: (done?: () => void) => stream.end(done) });
}

const constants = { F_OK: 0, X_OK: 1, W_OK: 2, R_OK: 4 };

const promised = eachOperation((operation) => promisify(withCallback(operation)));

async function openHandle(name: string, flag?: string) {
  const fd = await promised.open?.(name, flag);
  const bound =
    (operation: string) =>
    (...args: unknown[]) =>
      promised[operation]?.(fd, ...args);
  const counted =
    (operation: string, count: string) =>
    async (buffer: unknown, ...args: unknown[]) => ({
      [count]: await bound(operation)(buffer, ...args),
      buffer,
    });
  const plain = ['appendFile', 'close', 'readFile', 'stat', 'writeFile'];
  return {
    fd,
    ...Object.fromEntries(plain.map((operation) => [operation, bound(operation)])),
    read: counted('read', 'bytesRead'),
    write: counted('write', 'bytesWritten'),
  };
}

export const fsPromises = {
  ...promised,
  open: openHandle,
  ...unsupportedExports('fs/promises', 'chmod cp glob opendir readlink symlink watch'),
  constants,
};

export const fs = {
  ...unsupportedExports('fs', 'chmodSync cpSync symlinkSync watch watchFile'),
  ...eachOperation((operation) => operation, 'Sync'),
  ...eachOperation(withCallback),
  ...{ constants, createReadStream, createWriteStream },
  existsSync: (name: string) => sync.stat(name ?? '\0', { throwIfNoEntry: false }) !== undefined,
  promises: fsPromises,
};
