import { NEWLINE } from '@/lib/trace/pipe';
import { headerOf, parseHeader, parseStartLine, statusForbidsBody } from './head';
import type { Direction, HttpHead } from './head';

/** Node's limit, which also bounds what a parser holds. */
const MAX_HEAD_BYTES = 16 * 1024;

type LineState = 'head' | 'chunk-size' | 'chunk-end' | 'trailer';

/** Every byte up to an error is in exactly one `syntax` or `data` token, in order. */
export type HttpToken<Head = HttpHead> =
  | { type: 'syntax'; of: LineState; length: number }
  | { type: 'head'; head: Head }
  | { type: 'data'; bytes: Uint8Array }
  | { type: 'end' }
  /** Nothing follows. `code` is the one that Node gives. */
  | { type: 'error'; code: string };

/**
 * Reads one direction of an HTTP/1.1 connection, however its bytes are cut. Parser libraries do not
 * say which bytes were framing, and the trace needs that. The built-in engine parses with it too.
 */
export class HttpParser<Head extends HttpHead = HttpHead> {
  #direction: Direction;
  #answersHeadRequest: () => boolean;
  #state: LineState | 'sized' | 'chunk' | 'until-close' | 'failed' = 'head';
  #head: HttpHead | undefined;
  #line = '';
  #syntaxBytes = 0;
  #remaining = 0;

  /** A response to HEAD has no body whatever its headers say, and only the caller can know. */
  constructor(direction: Direction, answersHeadRequest = () => false) {
    this.#direction = direction;
    this.#answersHeadRequest = answersHeadRequest;
  }

  /** Whether the body under way has no length, so that EOF is its proper end. */
  get endsAtEof(): boolean {
    return this.#state === 'until-close';
  }

  *feed(bytes: Uint8Array): Generator<HttpToken<Head>, void> {
    for (let from = 0; from < bytes.length && this.#state !== 'failed';) {
      const state = this.#state;
      if (state === 'sized' || state === 'chunk' || state === 'until-close') {
        const data = bytes.subarray(from, Math.min(bytes.length, from + this.#remaining));
        from += data.length;
        this.#remaining -= data.length;
        yield { type: 'data', bytes: data };
        if (this.#remaining > 0) continue;
        if (state === 'chunk') this.#state = 'chunk-end';
        else yield this.#end();
        continue;
      }

      const piece = bytes.subarray(from, bytes.indexOf(NEWLINE, from) + 1 || bytes.length);
      from += piece.length;
      this.#syntaxBytes += piece.length;
      yield { type: 'syntax', of: state, length: piece.length };
      if (this.#syntaxBytes > MAX_HEAD_BYTES) return yield this.#fail('HPE_HEADER_OVERFLOW');
      this.#line += String.fromCharCode(...piece);
      if (piece.at(-1) !== NEWLINE) continue;
      const line = this.#line.replace(/\r?\n$/, '');
      this.#line = '';
      yield* state === 'head' ? this.#headLine(line) : this.#chunkLine(state, line);
    }
  }

  *#headLine(line: string): Generator<HttpToken<Head>, void> {
    if (!this.#head) {
      this.#head = parseStartLine(this.#direction, line);
      if (this.#head || line === '') return;
      const isRequest = this.#direction === 'request';
      yield this.#fail(isRequest ? 'HPE_INVALID_METHOD' : 'HPE_INVALID_CONSTANT');
    } else if (line === '') {
      yield* this.#beginBody(this.#head);
    } else {
      const header = parseHeader(line);
      if (header) this.#head.headers.push(header);
      else yield this.#fail('HPE_INVALID_HEADER_TOKEN');
    }
  }

  *#beginBody(head: HttpHead): Generator<HttpToken<Head>, void> {
    const length = headerOf(head, 'content-length');
    const isChunked = /chunked$/i.test(headerOf(head, 'transfer-encoding') ?? '');
    if (length !== undefined && (isChunked || !/^\d+$/.test(length))) {
      return yield this.#fail('HPE_INVALID_CONTENT_LENGTH');
    }
    const isResponse = 'status' in head;
    const hasNoBody = isResponse && (statusForbidsBody(head.status) || this.#answersHeadRequest());
    this.#syntaxBytes = 0;
    this.#remaining = Number(length ?? (isResponse ? Infinity : 0));
    this.#state = isChunked ? 'chunk-size' : this.#remaining < Infinity ? 'sized' : 'until-close';
    yield { type: 'head', head: head as Head };
    if (hasNoBody || (!isChunked && this.#remaining === 0)) yield this.#end();
  }

  *#chunkLine(state: LineState, line: string): Generator<HttpToken<Head>, void> {
    this.#syntaxBytes = 0;
    if (state === 'trailer') {
      if (line === '') yield this.#end();
    } else if (state === 'chunk-end') {
      if (line === '') this.#state = 'chunk-size';
      else yield this.#fail('HPE_STRICT');
    } else if (/^[\da-f]{1,12}(;|$)/i.test(line)) {
      this.#remaining = parseInt(line, 16);
      this.#state = this.#remaining === 0 ? 'trailer' : 'chunk';
    } else yield this.#fail('HPE_INVALID_CHUNK_SIZE');
  }

  #end(): HttpToken<Head> {
    this.#state = 'head';
    this.#head = undefined;
    return { type: 'end' };
  }

  #fail(code: string): HttpToken<Head> {
    this.#state = 'failed';
    return { type: 'error', code };
  }
}
