// What bodies and SSE events hold. None of it is worked out until something asks.
import { createParser } from 'eventsource-parser';
import { ByteLog } from '@/lib/trace/byte-log';
import { parseMessage, type Message } from '@/lib/trace/message';
import { decodeText } from '@/lib/trace/text';
import type { Connection } from './connection';
import type { HttpMessage, Part } from './exchange';

/** One block of an SSE stream. Without `data` it is no event to a reader, as with a heartbeat. */
export interface SseBlock {
  event?: string;
  id?: string;
  data?: string;
  retry?: number;
  comments: string[];
  /** Lines that are no SSE field. A reader ignores them. */
  ignored: string[];
}

/** The text of some parts, without chunk framing. */
export function contentText(...parts: Part[]): string {
  return decodeText(contentBytes(parts));
}

function contentBytes(parts: readonly Part[]): Uint8Array {
  const log = new ByteLog();
  for (const { pipe, content } of parts) {
    for (const { start, end } of content) log.append(pipe.bytes.view(start, end));
  }
  return log.view();
}

export const bodyText = (message: HttpMessage | undefined): string =>
  decodeText(contentBytes(message?.parts ?? []));

/** Works a value out once for a part, and again only if the part has grown. */
function perPart<T>(compute: (part: Part) => T): (part: Part) => T {
  const known = new WeakMap<Part, { end: number; value: T }>();
  return (part) => {
    const cached = known.get(part);
    if (cached?.end === part.end) return cached.value;
    const value = compute(part);
    known.set(part, { end: part.end, value });
    return value;
  };
}

/** The fields of an `event` part. For an unfinished one, the fields so far. */
export const sseBlockOf = perPart((part): SseBlock => {
  const block: SseBlock = { comments: [], ignored: [] };
  const parser = createParser({
    onEvent: (fields) => Object.assign(block, fields),
    onRetry: (retry) => (block.retry = retry),
    onComment: (comment) => block.comments.push(comment),
    onError: ({ line = '' }) => block.ignored.push(line),
  });
  const text = contentText(part);
  const isFirst = part.message?.parts[1] === part;
  parser.feed(`${isFirst ? text.replace(/^\uFEFF/, '') : text}\n\n`);
  return block;
});

/** A body's text, or an event's data. */
function payloadOf(part: Part): string | undefined {
  if (part.kind === 'event') return sseBlockOf(part).data;
  return part.kind === 'body' ? contentText(part) : undefined;
}

export const messageOfPart = perPart((part): Message => parseMessage(payloadOf(part) ?? ''));

export const isJsonRpc = ({ kind }: Message): boolean =>
  kind !== 'not-json' && kind !== 'not-json-rpc';

/** The JSON-RPC messages among some parts, such as a response's or all of a pipe's. */
export function messagesIn(parts: readonly Part[]): { part: Part; message: Message }[] {
  return parts
    .filter((part) => part.terminated && isJsonRpc(messageOfPart(part)))
    .map((part) => ({ part, message: messageOfPart(part) }));
}

/** Bytes written above TCP. Overhead is all but the JSON-RPC messages: heads, chunks, SSE fields. */
export function countBytes(connections: readonly Connection[]) {
  const encoder = new TextEncoder();
  let total = 0;
  let messages = 0;
  for (const pipe of connections.flatMap(({ request, response }) => [request, response])) {
    total += pipe.bytes.length;
    for (const { part } of messagesIn(pipe.lines)) {
      messages += encoder.encode(payloadOf(part)).length;
    }
  }
  return { total, messages, overhead: total - messages };
}
