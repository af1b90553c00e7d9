import stream from 'node:stream';
import { StringDecoder } from 'node:string_decoder';
import { Buffer } from 'node:buffer';
import { LARGEST_READ } from '../machine-facts';

// The readable-stream package follows Node 18, which buffered a quarter of this.
stream.setDefaultHighWaterMark(false, LARGEST_READ);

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
