import { clsx } from 'clsx';

export interface NoteText {
  title: string;
  body: string;
  isFault?: boolean;
}

export function NoteCard({ notes }: { notes: NoteText[] }) {
  return (
    <div
      role="note"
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
