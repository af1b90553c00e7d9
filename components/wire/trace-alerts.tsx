import { Info } from 'lucide-react';
import { TRUNCATION_MESSAGES } from '@/lib/trace/limits';
import type { Trace } from '@/lib/trace/trace';
import { landmarksOf } from '@/lib/trace/views/landmarks';

/** Any further notices are still in the sequence diagram. */
const MAX_NOTICES = 3;

/** What the learner must know whichever tab is open: the engine's notices, and a cut-off trace. */
export function TraceAlerts({ trace }: { trace: Trace }) {
  const notices = new Set(landmarksOf(trace).notices.map(({ text }) => text));
  const texts = [...notices].slice(0, MAX_NOTICES);
  if (trace.truncated) texts.unshift(TRUNCATION_MESSAGES[trace.truncated]);
  return texts.map((text) => (
    <p key={text} role="alert" className="flex gap-2 border-b bg-warn-soft px-3 py-1.5 text-xs">
      <Info size={14} aria-hidden className="mt-px shrink-0 text-warn" />
      <span className="line-clamp-3 wrap-anywhere">{text}</span>
    </p>
  ));
}
