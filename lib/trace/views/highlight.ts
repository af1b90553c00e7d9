import { isPart } from '@/lib/trace/http/exchange';
import type { Line } from '@/lib/trace/pipe';
import { isLine, type TimelineEntry, type Trace } from '@/lib/trace/trace';
import { focusOnEntry, type Focus } from './focus';
import { interestOf, notesOnLine } from './line-notes';
import { carriesProtocol } from './pairs';

/** How many lines of each pipe are considered, so that a flood costs no more than a chat. */
const CANDIDATES = 30;

function bestLine(trace: Trace): Line | undefined {
  const pipes = [...trace.pipes.values()].filter(
    (pipe) => pipe.connection || carriesProtocol(trace, pipe),
  );
  let best: { line?: Line; score: number } = { score: -1 };
  for (const { lines, stream, owner, connection } of pipes.slice(-CANDIDATES)) {
    // Between equals, a reply says more than a request, and the last server more than a probe.
    const isOfLastServer = !connection && owner === trace.servers.at(-1)?.id;
    const bonus = (stream === 'stdout' ? 0.5 : 0) + (isOfLastServer ? 0.25 : 0);
    for (const line of [...lines.slice(0, CANDIDATES), ...lines.slice(-1)]) {
      const [note] = notesOnLine(trace, line, { live: false });
      const isHttpOnly = isPart(line) && line.kind !== 'body' && line.kind !== 'event';
      const score = isHttpOnly ? 0 : interestOf(note) + bonus;
      if (score > best.score) best = { line, score };
    }
  }
  return best.line;
}

/** What to show when the learner has chosen nothing: the latest line, and in the end the best. */
export function defaultFocus(trace: Trace, { live }: { live: boolean }): Focus {
  const recent = trace.timeline.slice(-CANDIDATES);
  const isFailedSpawn = (entry: TimelineEntry) => !isLine(entry) && entry.type === 'spawn-error';
  const entry =
    (live ? undefined : bestLine(trace)) ??
    recent.findLast(isLine) ??
    recent.find(isFailedSpawn) ??
    recent.at(-1);
  return entry ? focusOnEntry(trace, entry) : {};
}
