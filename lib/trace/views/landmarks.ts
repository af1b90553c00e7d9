import { isLine, type Located, type Trace } from '@/lib/trace/trace';

export interface Landmarks {
  notices: Located<'notice'>[];
  /** Every attempt to start a process, in order, whether or not it worked. */
  launches: Located<'spawn' | 'spawn-error'>[];
}

const found = new WeakMap<Trace, Landmarks & { timeline: unknown; scanned: number }>();

/** Rare events that views need on every frame. Each call looks only at what is new. */
export function landmarksOf(trace: Trace): Landmarks {
  const { timeline } = trace;
  let known = found.get(trace);
  // The timeline is replaced when reads overrule writes.
  if (known?.timeline !== timeline) {
    known = { notices: [], launches: [], timeline, scanned: 0 };
    found.set(trace, known);
  }
  for (const entry of timeline.slice(known.scanned)) {
    if (isLine(entry)) continue;
    if (entry.type === 'notice') known.notices.push(entry);
    if (entry.type === 'spawn' || entry.type === 'spawn-error') known.launches.push(entry);
  }
  known.scanned = timeline.length;
  return known;
}
