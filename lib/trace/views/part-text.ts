// How heads, bodies and SSE events are put into words.
import { contentText, sseBlockOf } from '@/lib/trace/http/content';
import { isPart, type HttpMessage, type Part } from '@/lib/trace/http/exchange';
import { headerOf, isEventStream } from '@/lib/trace/http/head';
import type { Line, Pipe } from '@/lib/trace/pipe';
import { decodeText } from '@/lib/trace/text';

/** Words are worked out on every frame, so the fields of a larger event are not. */
const MAX_PARSED_BYTES = 64 * 1024;
const OPENING_BYTES = 500;

const NOUNS: Record<Part['kind'], string> = {
  head: 'head',
  body: 'body',
  event: 'event',
  end: 'end',
  'not-http': 'non-HTTP data',
};

/** "line", or on a connection "head", "body" or "event". */
export const unitName = (line: Line): string => (isPart(line) ? NOUNS[line.kind] : 'line');

export const pipeName = ({ connection, stream }: Pipe): string =>
  connection ? `#${connection.number} ${stream === 'stdin' ? 'requests' : 'responses'}` : stream;

export const blockSoFar = (part: Part) =>
  part.kind === 'event' && part.end - part.start <= MAX_PARSED_BYTES ? sseBlockOf(part) : undefined;

/** "POST /mcp" or "200 OK". */
export const headline = ({ head }: HttpMessage): string =>
  'method' in head ? `${head.method} ${head.target}` : `${head.status} ${head.reason}`.trim();

/** "SSE" or "JSON", if the body is one of the two. */
export function bodyKind({ head }: HttpMessage): string | undefined {
  if (isEventStream(head)) return 'SSE';
  return /json/i.test(headerOf(head, 'content-type') ?? '') ? 'JSON' : undefined;
}

/** The start of what a part holds, without chunk framing, or else all of it. */
export function partText(part: Part, { whole = false } = {}): string {
  const { pipe, kind, content } = part;
  const hasContent = kind === 'body' || kind === 'event';
  if (hasContent && (whole || part.end - part.start <= MAX_PARSED_BYTES)) return contentText(part);
  const { start, end } = (hasContent && content[0]) || part;
  const isBounded = whole || kind === 'head';
  return decodeText(pipe.bytes.view(start, isBounded ? end : Math.min(end, start + OPENING_BYTES)));
}

/** A name for a part that holds no JSON-RPC message. */
export function partLabel(part: Part): string {
  if (part.kind === 'head' && part.message) return headline(part.message);
  if (part.kind === 'end') return 'end of stream';
  const block = blockSoFar(part);
  if (block?.event && block.event !== 'message') return `${block.event}: ${block.data ?? ''}`;
  const text = (block?.data || partText(part)).slice(0, OPENING_BYTES);
  return text.replace(/\p{Cc}+/gu, ' ').trim() || `(empty ${unitName(part)})`;
}

/** Whether the rest of a part can no longer come. */
export function isCutOff({ terminated, pipe, message }: Part): boolean {
  const { droppedAt, resetAt } = pipe.connection ?? {};
  return !terminated && (message?.endedAt ?? pipe.eofAt ?? droppedAt ?? resetAt) !== undefined;
}
