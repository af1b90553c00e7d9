import { clsx } from 'clsx';
import type { Explanation } from '@/lib/trace/views/explain';

interface NoteCardProps {
  notes: Explanation['notes'];
  /** Only a change that the learner asked for should be read aloud. */
  isAnnounced: boolean;
}

export function NoteCard({ notes, isAnnounced }: NoteCardProps) {
  return (
    <div
      role="note"
      aria-live={isAnnounced ? 'polite' : 'off'}
      className={clsx(
        'space-y-1.5 rounded-lg border px-3 py-2 text-[13px] leading-[1.4] wrap-anywhere empty:hidden',
        notes[0]?.isFault ? 'border-bad/40 bg-bad-soft' : 'bg-panel',
      )}
    >
      {notes.map(({ title, body }) => (
        <p key={title}>
          <strong className="font-semibold">{title}</strong> {body}
        </p>
      ))}
    </div>
  );
}
