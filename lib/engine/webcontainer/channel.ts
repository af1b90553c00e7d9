import { NEWLINE } from '@/lib/trace/pipe';
import { FrameReader, HEADER_BYTES, writeFrame, type Frame, type Spelling } from './frames';

const FIRST = 1;
const LAST = 2;
const RECEIPT = 4;

// The terminal never pushes back, so a sender waits for receipts instead.
const FRAMES_PER_RECEIPT = 512;
export const WINDOW_FRAMES = 4 * FRAMES_PER_RECEIPT;

interface ChannelOptions<Incoming> {
  speaks: Spelling;
  hears: Spelling;
  write(text: string): void;
  receive(message: Incoming): void;
}

/** Carries messages over a terminal: whole, in order, and no faster than the far end takes them. */
export class Channel<Outgoing, Incoming> {
  #options: ChannelOptions<Incoming>;
  #reader: FrameReader;
  #waiting: { message: Outgoing; bytes?: Uint8Array; sent: number }[] = [];
  #credit = WINDOW_FRAMES;
  #nextOut = 0;
  #nextIn = 0;
  #unreceipted = 0;
  #pieces: Uint8Array[] = [];

  constructor(options: ChannelOptions<Incoming>) {
    this.#options = options;
    this.#reader = new FrameReader(options.hears);
  }

  get noise(): string {
    return this.#reader.noise;
  }

  /** A message is JSON, in which a Uint8Array may stand under the key `bytes`. */
  send(message: Outgoing): void {
    this.#waiting.push({ message, sent: 0 });
    this.#flush();
  }

  /** Forgets messages that have not gone out in full. */
  discard(isUnwanted: (message: Outgoing) => boolean): void {
    this.#waiting = this.#waiting.filter(({ message }) => !isUnwanted(message));
  }

  /** Takes text from the terminal and says whether it held a frame. Throws if one was lost. */
  feed(text: string): boolean {
    const frames = this.#reader.read(text);
    for (const frame of frames) this.#accept(frame);
    return frames.length > 0;
  }

  #accept({ sequence, flags, data }: Frame): void {
    if (sequence !== this.#nextIn) {
      throw new Error(`Expected line ${this.#nextIn} from the terminal, and got ${sequence}.`);
    }
    this.#nextIn = (sequence + 1) & 0xffff;
    if (flags & RECEIPT) {
      this.#credit += FRAMES_PER_RECEIPT;
      return this.#flush();
    }
    if (flags & FIRST) this.#pieces = [];
    this.#pieces.push(data);
    if (flags & LAST) this.#options.receive(unpack(concat(this.#pieces.splice(0))) as Incoming);
    if (++this.#unreceipted === FRAMES_PER_RECEIPT) {
      this.#unreceipted = 0;
      this.#options.write(this.#frame(RECEIPT, new Uint8Array()));
    }
  }

  #flush(): void {
    let text = '';
    for (let head; this.#credit > 0 && (head = this.#waiting[0]); this.#credit -= 1) {
      head.bytes ??= pack(head.message);
      const end = head.sent + this.#options.speaks.maxBytes - HEADER_BYTES;
      const flags = (head.sent === 0 ? FIRST : 0) | (end >= head.bytes.length ? LAST : 0);
      text += this.#frame(flags, head.bytes.subarray(head.sent, end));
      head.sent = end;
      if (flags & LAST) this.#waiting.shift();
    }
    if (text) this.#options.write(text);
  }

  #frame(flags: number, data: Uint8Array): string {
    const sequence = this.#nextOut;
    this.#nextOut = (sequence + 1) & 0xffff;
    return writeFrame(this.#options.speaks, { sequence, flags, data });
  }
}

/** A line of JSON in which each `bytes` is a length, and then those bytes, so none is spelled twice. */
function pack(message: unknown): Uint8Array {
  const attached: Uint8Array[] = [];
  const json = JSON.stringify(message, (_key, value) => {
    if (!(value?.bytes instanceof Uint8Array)) return value;
    attached.push(value.bytes);
    return { ...value, bytes: value.bytes.length };
  });
  return concat([new TextEncoder().encode(`${json}\n`), ...attached]);
}

function unpack(packed: Uint8Array): unknown {
  let position = packed.indexOf(NEWLINE) + 1;
  const json = new TextDecoder().decode(packed.subarray(0, position));
  return JSON.parse(json, (key, value) =>
    key === 'bytes' ? packed.subarray(position, (position += value)) : value,
  );
}

function concat(pieces: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let position = 0;
  for (const piece of pieces) {
    whole.set(piece, position);
    position += piece.length;
  }
  return whole;
}
