import { HOST, type StreamName } from '@/lib/trace/events';
import type { Line } from '@/lib/trace/pipe';
import { countAcross } from '@/lib/trace/pipe-state';
import { decodeText, lineBytes, lineText } from '@/lib/trace/text';
import { isLine, type Milestone, type TimelineEntry, type Trace } from '@/lib/trace/trace';
import { roleOf } from '@/lib/trace/views/cast';
import { describeMilestone } from '@/lib/trace/views/describe';
import { countOf, formatSize } from '@/lib/trace/views/format';
import { showInvisible } from '@/lib/trace/views/invisible';
import { paint, type Style } from './terminal';

const LONGEST_LINE = 500;
const LABEL_WIDTH = 15;
const COLOURS: Record<StreamName, Style> = { stdin: 'blue', stdout: 'green', stderr: 'yellow' };

/** The timeline, with the host's own output in its place. */
function entriesOf(trace: Trace): TimelineEntry[] {
  const hostLines = trace.hostOutput.filter(({ process }) => process === HOST);
  return [...trace.timeline, ...hostLines].sort((a, b) => a.at - b.at);
}

function lineRow(trace: Trace, line: Line, full: boolean): string {
  const { pipe, process, terminated } = line;
  const isToReader = pipe.owner !== HOST && pipe.stream !== 'stderr';
  const label = isToReader
    ? `${roleOf(process)} → ${roleOf(trace.readerOf(pipe))}`
    : `${roleOf(process)} ${pipe.stream}`;
  const bytes = lineBytes(line);
  const isClipped = !full && bytes.length > LONGEST_LINE;
  const text = isClipped ? `${decodeText(bytes.subarray(0, LONGEST_LINE))}…` : decodeText(bytes);

  const reads = isToReader ? countAcross(pipe.reads, line) : 0;
  const notes = [
    isToReader && bytes.length === 0 && 'blank line',
    isClipped && formatSize(bytes.length),
    reads > 1 && countOf(reads, 'read'),
    !terminated && 'no newline',
  ].filter(Boolean);
  const note = notes.length > 0 ? paint('dim', `  (${notes.join(', ')})`) : '';
  const colour = pipe.owner === HOST && process === HOST ? 'bold' : COLOURS[pipe.stream];
  return `${paint(colour, showInvisible(label).padEnd(LABEL_WIDTH))} ${showInvisible(text)}${note}`;
}

function milestoneRow(trace: Trace, event: Milestone): string {
  const { label, title, body, isFault } = describeMilestone(trace, event);
  const isInBody = ['spawn', 'uncaught', 'notice'].includes(event.type);
  const row = `${label.padEnd(LABEL_WIDTH)} ${title}${isInBody ? ` ${body}` : ''}`;
  return paint(isFault ? 'red' : 'dim', showInvisible(row));
}

/** One row for each line on any stream, and for each thing that happened to a process or pipe. */
export function* conversationRows(trace: Trace, full = false): Iterable<string> {
  for (const entry of entriesOf(trace)) {
    const time = paint('dim', `${trace.events[entry.at]!.time.toFixed(1).padStart(8)} ms`);
    yield `${time}  ${isLine(entry) ? lineRow(trace, entry, full) : milestoneRow(trace, entry)}`;
  }
}

export const conversationJson = (trace: Trace): object[] =>
  entriesOf(trace).map((entry) => {
    if (!isLine(entry)) return entry;
    const { at, process, pipe, start, end, terminated } = entry;
    const { time } = trace.events[at]!;
    const place = { pipe: pipe.id, stream: pipe.stream, start, end };
    return { type: 'line', process, time, at, ...place, terminated, text: lineText(entry) };
  });
