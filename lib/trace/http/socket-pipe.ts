import type { PipeId, ProcessId } from '@/lib/trace/events';
import { NEWLINE, Pipe, type LineObserver } from '@/lib/trace/pipe';
import type { Connection } from './connection';
import type { HttpMessage, Part } from './exchange';
import { isEventStream, type Direction } from './head';
import { HttpParser, type HttpToken } from './parser';

const RETURN = 0x0d;

/** Requests flow into a server as its stdin would, and responses out of it as its stdout would. */
const STREAM_OF = { request: 'stdin', response: 'stdout' } as const;

/** One direction of a connection. It is cut into heads, bodies and SSE events instead of lines. */
export class SocketPipe extends Pipe {
  declare readonly lines: Part[];
  declare readonly connection: Connection;
  readonly direction: Direction;
  /** Node's code for why the bytes stopped being HTTP. */
  parseError: string | undefined;

  #parser: HttpParser;
  #message: HttpMessage | undefined;
  #isEventStream = false;
  /** The latest event to add bytes, and how far those have been shared out among parts. */
  #cursor = { offset: 0, at: 0, process: '' };
  #isFull = false;
  #previousByte = NEWLINE;

  constructor(id: PipeId, connection: Connection, direction: Direction, observer: LineObserver) {
    const stream = STREAM_OF[direction];
    super({ id, owner: connection.server, stream, mode: 'pipe', connection }, observer);
    this.direction = direction;
    const answersHead = () => connection.unanswered?.request?.head.method === 'HEAD';
    this.#parser = new HttpParser(direction, answersHead);
  }

  /** A body that has no length ends when its writer closes the connection. */
  close(at: number): void {
    this.#cursor.at = at;
    if (this.#parser.endsAtEof) this.#endMessage();
  }

  protected override cut(bytes: Uint8Array, base: number, at: number, process: ProcessId): void {
    this.#cursor = { offset: base, at, process };
    for (const token of this.#parser.feed(bytes)) {
      if (this.#isFull) return;
      this.#take(token);
    }
    const rest = base + bytes.length - this.#cursor.offset;
    if (rest > 0 && !this.#isFull) this.#grow(this.#open('not-http'), rest);
  }

  #take(token: HttpToken): void {
    const last = this.lines.at(-1) as Part;
    const bodyKind = this.#isEventStream ? 'event' : 'body';
    switch (token.type) {
      case 'syntax':
        if (token.of === 'chunk-end') return this.#grow(last, token.length);
        return this.#grow(this.#open(token.of === 'head' ? 'head' : bodyKind), token.length);
      case 'head':
        this.#message = last.message = this.connection.beginMessage(token.head);
        this.#message.parts.push(last);
        this.#isEventStream = isEventStream(token.head);
        this.#previousByte = NEWLINE;
        last.terminated = true;
        return;
      case 'data':
        if (this.#isEventStream) return this.#takeEvents(token.bytes);
        return this.#addContent(this.#open('body'), token.bytes.length);
      case 'end':
        return this.#endMessage();
      case 'error':
        this.parseError = token.code;
        if (last.kind === 'head' && !last.message) last.kind = 'not-http';
        this.#message = undefined;
    }
  }

  /** An event ends at a blank line, and a line at LF, CR or CRLF. */
  #takeEvents(bytes: Uint8Array): void {
    let from = 0;
    for (let index = 0; index < bytes.length && !this.#isFull; index += 1) {
      const byte = bytes[index] as number;
      const previous = this.#previousByte;
      this.#previousByte = byte;
      if (byte !== NEWLINE && byte !== RETURN) continue;
      if (byte === NEWLINE && previous === RETURN) {
        const last = this.lines.at(-1) as Part;
        if (index > from || (!last.terminated && last.content.length > 0)) continue;
        // The CR has already ended an event, and this is the rest of that line ending.
        if (last.terminated) this.#addContent(last, 1);
        else this.#grow(last, 1);
        from += 1;
      } else if (previous === NEWLINE || previous === RETURN) {
        const event = this.#open('event');
        this.#addContent(event, index + 1 - from);
        event.terminated = true;
        from = index + 1;
      }
    }
    if (from < bytes.length && !this.#isFull)
      this.#addContent(this.#open('event'), bytes.length - from);
  }

  #endMessage(): void {
    const last = this.#message?.parts.at(-1);
    if (!this.#message || !last) return;
    if (last.kind === 'event' && last.content.length === 0) last.kind = 'end';
    // An event that lacks its blank line stays unfinished: a reader must drop it.
    if (last.kind !== 'event') last.terminated = true;
    this.#message.endedAt = this.#cursor.at;
    this.#message = undefined;
  }

  /** The unfinished part of this kind, or else a new one. */
  #open(kind: Part['kind']): Part {
    const last = this.lines.at(-1);
    if (last?.kind === kind && !last.terminated) return last;
    const { offset, at, process } = this.#cursor;
    const part: Part = {
      pipe: this,
      index: this.lines.length,
      start: offset,
      end: offset,
      at,
      process,
      terminated: false,
      kind,
      message: this.#message,
      content: [],
    };
    this.lines.push(part);
    this.#message?.parts.push(part);
    this.#isFull = !this.observer.opened(part);
    return part;
  }

  #grow(part: Part, length: number): void {
    part.end = this.#cursor.offset += length;
  }

  #addContent(part: Part, length: number): void {
    const start = this.#cursor.offset;
    const last = part.content.at(-1);
    this.#grow(part, length);
    if (last?.end === start) last.end = part.end;
    else if (last) part.content.push({ start, end: part.end });
    // Most parts have one range, and `push` would reserve room for many.
    else part.content = [{ start, end: part.end }];
  }
}
