import { HOST } from '@/lib/trace/events';
import type { Pipe } from '@/lib/trace/pipe';
import type { Trace } from '@/lib/trace/trace';
import { isUnheard, showsReads } from './cast';
import { describeEvent, describeMilestone } from './describe';
import type { Focus } from './focus';
import { notesOnLine } from './line-notes';
import { notesOnSocketRead } from './part-notes';
import { notesOnRead, type Note } from './read-notes';

export interface Explanation {
  notes: { title: string; body: string; isFault?: boolean }[];
  /** The edge between two bytes of the focused pipe that is most worth having in view. */
  anchor: number;
}

const MAX_NOTES = 2;

const UNHEARD = {
  title: 'No code was listening yet.',
  body: 'Node took these bytes into the stream’s own buffer, where they wait until the program asks for them.',
};

/** Why a pipe has no reads to show, if it cannot have any. */
export function whyNoReads(trace: Trace, pipe: Pipe): string | undefined {
  if (showsReads(trace, pipe)) return undefined;
  if (pipe.connection) return 'The reader is outside the run, so its reads cannot be seen.';
  if (pipe.mode === 'ignore') return 'This stream is ignored, so its bytes are thrown away.';
  if (trace.header.source === 'record') return 'A recording cannot see how the far side reads.';
  if (pipe.owner === HOST) return 'This stream leads to the terminal, outside the run.';
  return 'The reader is not a Node script, so its reads cannot be seen.';
}

const toText = ({ title, body, kind }: Note) => ({ title, body, isFault: kind === 'cut-off' });

/** Says in plain words what is happening at the focus. */
export function explain(trace: Trace, focus: Focus, options: { live: boolean }): Explanation {
  const { milestone, pipe, line, read, write, range, offset } = focus;
  if (milestone) {
    const last = milestone.type === 'eof' ? pipe?.lines.at(-1) : undefined;
    const leftOver = (last ? notesOnLine(trace, last, options) : []).filter(
      ({ kind }) => kind === 'cut-off' || kind === 'unfinished',
    );
    const notes = [...leftOver.map(toText), describeMilestone(trace, milestone)];
    return { notes, anchor: pipe?.bytes.length ?? 0 };
  }
  if (pipe && read) {
    const notesOn = pipe.connection ? notesOnSocketRead : notesOnRead;
    const notes = isUnheard(trace, read) ? [UNHEARD] : notesOn(pipe, read).map(toText);
    return { notes, anchor: read.end };
  }

  const noReads = pipe && whyNoReads(trace, pipe);
  if (write) {
    const body = noReads ?? 'The reader will get them in order, but not always in one piece.';
    return { notes: [{ title: describeEvent(trace, write.at) ?? '', body }], anchor: write.start };
  }
  const notes = line ? notesOnLine(trace, line, options).slice(0, MAX_NOTES) : [];
  return {
    notes: [...notes.map(toText), ...(noReads ? [{ title: 'No reads.', body: noReads }] : [])],
    // A note on a shared read can point at an earlier line than the one in focus.
    anchor: offset ?? range?.start ?? Math.max(notes[0]?.offset ?? 0, line?.start ?? 0),
  };
}
