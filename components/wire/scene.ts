import type { StreamName } from '@/lib/trace/events';
import type { Trace } from '@/lib/trace/trace';

/** A trace as it stood once the event at `cursor` had happened. */
export interface Scene {
  trace: Trace;
  cursor: number;
  live: boolean;
}

export const isRewound = ({ trace, cursor }: Scene): boolean => cursor < trace.events.length - 1;

/** Sets `--tone` and `--tone-soft`, so that one set of classes can draw any stream. */
export const TONES: Record<StreamName | 'neutral' | 'bad', string> = {
  stdin: '[--tone:var(--color-stdin)] [--tone-soft:var(--color-stdin-soft)]',
  stdout: '[--tone:var(--color-stdout)] [--tone-soft:var(--color-stdout-soft)]',
  stderr: '[--tone:var(--color-stderr)] [--tone-soft:var(--color-stderr-soft)]',
  neutral: '[--tone:var(--color-muted)] [--tone-soft:var(--color-sunken)]',
  bad: '[--tone:var(--color-bad)] [--tone-soft:var(--color-bad-soft)]',
};
