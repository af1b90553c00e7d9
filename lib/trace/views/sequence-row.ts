import { HOST, type ProcessId, type StreamName } from '@/lib/trace/events';
import { isJsonObject, type Message } from '@/lib/trace/message';
import type { Line } from '@/lib/trace/pipe';
import { countAcross } from '@/lib/trace/pipe-state';
import { countWhile } from '@/lib/trace/search';
import { decodeText } from '@/lib/trace/text';
import { isLine, type Milestone, type TimelineEntry, type Trace } from '@/lib/trace/trace';
import { roleOf, serverOf } from './cast';
import { describeMilestone } from './describe';
import { countOf, formatSize } from './format';
import { carriesProtocol, messageSoFar } from './pairs';

/** One row of the sequence diagram: an arrow between the two lifelines, or a mark on one. */
export interface SequenceRow {
  label: string;
  details: string[];
  shape: 'to-server' | 'to-host' | 'on-server' | 'on-host';
  stream?: StreamName;
  isFault?: boolean;
  /** The row's process, when that is not simply the first server. */
  party?: string;
}

const LABEL_LENGTH = 80;
const clip = (text: string) => text.slice(0, LABEL_LENGTH);

function idText(id: unknown): string {
  if (typeof id === 'string') return `id "${clip(id)}"`;
  return id === undefined ? 'no id' : `id ${typeof id === 'object' && id ? '…' : id}`;
}

function messageRow(message: Message | undefined): [label: string, detail: string] | undefined {
  switch (message?.kind) {
    case 'request':
      return [clip(message.method), idText(message.id)];
    case 'notification':
      // A name that already says so needs the room more.
      return [clip(message.method), message.method.startsWith('notifications/') ? '' : 'no id'];
    case 'result':
      return ['result', idText(message.id)];
    case 'error': {
      const { error } = message.json;
      const code = isJsonObject(error) && typeof error.code === 'number' ? ` ${error.code}` : '';
      return [`error${code}`, idText(message.id)];
    }
  }
}

function partyOf(id: ProcessId): string | undefined {
  return id === HOST || id === `${HOST}.1` ? undefined : roleOf(id);
}

function lineRow(trace: Trace, line: Line): SequenceRow {
  const { pipe, start, end } = line;
  const isProtocol = carriesProtocol(trace, pipe);
  const opening = decodeText(pipe.bytes.view(start, Math.min(end, start + LABEL_LENGTH)));
  const [label, detail] = (isProtocol && messageRow(messageSoFar(line))) || [
    opening.replace(/\p{Cc}/gu, ' ').trim() || '(blank line)',
    pipe.stream,
  ];
  const reads = countAcross(pipe.reads, line);
  const folded = countWhile(pipe.lines, ({ at }) => at <= line.at) - line.index;
  const details = [
    detail,
    pipe.stream === 'stderr' && folded > 1 && countOf(folded, 'line'),
    end - start >= 10_000 && formatSize(end - start),
    reads > 1 && countOf(reads, 'read'),
    !line.terminated && 'no newline',
  ].filter((text): text is string => !!text);

  const isInput = pipe.stream === 'stdin';
  const toHost = pipe.owner === HOST || pipe.owner === serverOf(pipe.owner);
  const arrives = toHost && pipe.mode === 'pipe';
  return {
    label,
    details,
    shape: arrives ? (isInput ? 'to-server' : 'to-host') : 'on-server',
    stream: pipe.stream,
    party: partyOf(isInput ? pipe.owner : line.process),
  };
}

function milestoneRow(trace: Trace, event: Milestone): SequenceRow {
  const { label, detail, from, stream, isFault } = describeMilestone(trace, event);
  const owner = 'pipe' in event ? trace.pipes.get(event.pipe)?.owner : undefined;
  const isServer = (id?: ProcessId) => id !== undefined && id === serverOf(id);
  const { process, type } = event;

  let shape: SequenceRow['shape'] = process === HOST ? 'on-host' : 'on-server';
  if (from === HOST && isServer(process)) shape = 'to-server';
  else if (isServer(from) && (process === HOST || type === 'exit')) shape = 'to-host';
  else if (type === 'close' && isServer(process)) shape = 'on-host';
  return { label, details: [detail], shape, stream, isFault, party: partyOf(owner ?? process) };
}

export const sequenceRowOf = (trace: Trace, entry: TimelineEntry): SequenceRow =>
  isLine(entry) ? lineRow(trace, entry) : milestoneRow(trace, entry);
