import stream, { Readable, Writable, type ReadableOptions } from 'node:stream';
import { StringDecoder } from 'node:string_decoder';
import { Buffer } from 'node:buffer';
import { LARGEST_READ } from '../machine-facts';

// The readable-stream package follows Node 18, which buffered a quarter of this.
stream.setDefaultHighWaterMark(false, LARGEST_READ);

// It also leaves out the bridges to web streams.
Object.assign(Readable, {
  fromWeb: (source: ReadableStream, options?: ReadableOptions) =>
    Readable.from(source as unknown as AsyncIterable<unknown>, { objectMode: false, ...options }),
  toWeb(source: Readable) {
    const chunks = source[Symbol.asyncIterator]();
    return new ReadableStream({
      async pull(controller) {
        const { done, value } = await chunks.next();
        if (done) controller.close();
        else controller.enqueue(value);
      },
      cancel: () => void source.destroy(),
    });
  },
});

Object.assign(Writable, {
  toWeb: (sink: Writable) =>
    new WritableStream({
      write: (chunk) =>
        new Promise<void>((resolve, reject) =>
          sink.write(chunk, (error) => (error ? reject(error) : resolve())),
        ),
      close: () => new Promise<void>((resolve) => sink.end(resolve)),
    }),
});

// The string_decoder package takes only Buffers, and Node takes any bytes.
const { write } = StringDecoder.prototype;
StringDecoder.prototype.write = function (chunk) {
  if (typeof chunk === 'string') return chunk;
  return write.call(this, Buffer.isBuffer(chunk) ? chunk : Buffer.from(chunk as Uint8Array));
};

type Chunks = AsyncIterable<string | Uint8Array>;

async function buffer(source: Chunks): Promise<Buffer> {
  const chunks = [];
  for await (const chunk of source) chunks.push(Buffer.from(chunk));
  return Buffer.concat(chunks);
}
const text = async (source: Chunks) => (await buffer(source)).toString();

export const consumers = {
  buffer,
  text,
  json: async (source: Chunks) => JSON.parse(await text(source)),
};

export { stream, StringDecoder };
