import { clsx } from 'clsx';
import type { ReactNode } from 'react';

const TONES = { info: 'bg-stdin-soft', warn: 'bg-warn-soft', bad: 'bg-bad-soft' };

interface NoticeProps {
  tone?: keyof typeof TONES;
  children: ReactNode;
  /** Buttons for the strip's right end. */
  actions?: ReactNode;
}

/** A strip across a pane. Warnings and faults are announced as alerts. */
export function Notice({ tone = 'info', children, actions }: NoticeProps) {
  return (
    <div
      className={clsx('flex flex-wrap items-center gap-x-2 gap-y-1 px-4 py-1 text-sm', TONES[tone])}
    >
      <p
        role={tone === 'info' ? undefined : 'alert'}
        aria-live={tone === 'info' ? 'polite' : undefined}
        className="min-w-0 grow basis-56 py-1 wrap-anywhere"
      >
        {children}
      </p>
      {actions}
    </div>
  );
}
