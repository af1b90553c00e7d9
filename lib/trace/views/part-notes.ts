// What is happening at one place in a connection. line-notes.ts does the same for a pipe.
import { isPart, type Part } from '@/lib/trace/http/exchange';
import { headerOf, isEventStream } from '@/lib/trace/http/head';
import type { Pipe, Span } from '@/lib/trace/pipe';
import { countAcross, indexAt, spanAt } from '@/lib/trace/pipe-state';
import { countOf } from './format';
import { blockSoFar, isCutOff, unitName } from './part-text';
import { numberOf, splitCharacterNote, type Note } from './read-notes';

const MAX_SCANNED_READS = 4096;

function whoJoins({ kind }: Part): string {
  if (kind === 'event')
    return 'HTTP takes off its own framing, but the program has to keep each piece until the blank line arrives.';
  if (kind === 'body') return 'The program has to collect the pieces until the body ends.';
  return 'Node’s HTTP parser puts these pieces together, so the program never sees them.';
}

const splitBody = (part: Part) =>
  `That is normal: a connection carries bytes, as a pipe does. ${whoJoins(part)}`;

function endingNote(part: Part): Note | undefined {
  if (part.terminated || part.kind === 'not-http') return undefined;
  const size = countOf(part.end - part.start, 'byte');
  const offset = part.end;
  if (isCutOff(part)) {
    const body = `It ended after ${size}, and the rest will never come. The reader should drop what it has, and fail whatever is still waiting.`;
    return { kind: 'cut-off', title: `This ${unitName(part)} was cut off.`, body, offset };
  }
  return part.kind === 'event'
    ? {
        kind: 'unfinished',
        title: 'No blank line has followed.',
        body: `An SSE reader does nothing with these ${size} until one does.`,
        offset,
      }
    : { kind: 'unfinished', title: `This ${unitName(part)} is not yet whole.`, body: '', offset };
}

function splitNote(part: Part): Note | undefined {
  const { pipe } = part;
  const count = countAcross(pipe.reads, part);
  const first = indexAt(pipe.reads, part.start);
  const cuts = pipe.reads.slice(first, first + Math.min(Math.max(0, count - 1), MAX_SCANNED_READS));
  for (const read of cuts) {
    const note = characterNote(pipe, read);
    if (note) return note;
  }
  const title = `This ${unitName(part)} arrives in ${countOf(count, 'read')}.`;
  return cuts[0] && { kind: 'split', title, body: splitBody(part), offset: cuts[0].end };
}

function characterNote(pipe: Pipe, read: Span): Note | undefined {
  const note = splitCharacterNote(pipe, read);
  const body =
    'That is normal on a connection. Decoded by itself, this chunk loses the character. Use a streaming decoder.';
  return note && { ...note, body };
}

function framingOf({ message }: Part): string {
  const head = message?.head;
  if (isEventStream(head)) return 'The body is a stream of events, open until one side ends it.';
  if (headerOf(head, 'content-length')) return 'Content-Length says where the body ends.';
  const isChunked = headerOf(head, 'transfer-encoding');
  return isChunked ? 'The body comes in chunks, each after its length in hex.' : '';
}

function meaningOf(part: Part): [title: string, body: string, kind?: Note['kind']] {
  const block = blockSoFar(part);
  switch (part.kind) {
    case 'head':
      return [
        `The head of a ${part.pipe.stream === 'stdin' ? 'request' : 'response'}.`,
        `Its lines end in CRLF, and a blank line ends it. ${framingOf(part)}`,
      ];
    case 'body':
      return ['A body.', `${framingOf(part)} No newline is needed.`];
    case 'end':
      return [
        'The stream ends properly.',
        'A chunk of length 0 ends the body. A connection that breaks lacks it, which is how a reader tells the two apart.',
      ];
    case 'not-http':
      return [
        'These bytes are not HTTP.',
        'An HTTP parser gives up here, and the connection is closed.',
        'not-json',
      ];
    case 'event':
      if (block?.ignored.length) {
        return [
          'This block has a line that is no SSE field.',
          'A reader skips every line but data, event, id and retry.',
          'not-json',
        ];
      }
      if (block && block.data === undefined && part.terminated) {
        return [
          'A block with no data.',
          'A reader reports no event for it. Servers send comments to keep an idle connection open.',
        ];
      }
      return [
        'An SSE event.',
        'A blank line ends it. Any hex length around it is HTTP’s chunk framing, which the program never sees.',
      ];
  }
}

/** The story of one part, with the most telling note first. */
export function notesOnPart(part: Part): Note[] {
  const [title, body, kind = 'plain'] = meaningOf(part);
  const meaning = { kind, title, body, offset: part.start };
  return [endingNote(part), splitNote(part), meaning].filter((note) => !!note);
}

export function notesOnSocketRead(pipe: Pipe, read: Span): Note[] {
  const part = spanAt(pipe.lines, read.end - 1);
  if (!part || !isPart(part)) return [];
  const name = `Read ${numberOf(pipe.reads, read)}`;
  const offset = read.end;
  if (offset < part.end || !part.terminated) {
    const title = `${name} ends in the middle of this ${unitName(part)}.`;
    return [characterNote(pipe, read) ?? { kind: 'split', title, body: splitBody(part), offset }];
  }
  const others = countAcross(pipe.lines, read) - 1;
  const title = `${name} brings the end of this ${unitName(part)}.`;
  const body = others
    ? `It also holds bytes of ${countOf(others, 'earlier part')}: a read takes whatever is waiting, however it was written.`
    : 'The edges happen to line up here. Nothing about a connection promises that they will.';
  return [{ kind: others ? 'joined' : 'plain', title, body, offset }];
}
