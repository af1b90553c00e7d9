import { clsx } from 'clsx';
import type { ComponentProps } from 'react';
import { formatTime } from '@/lib/trace/views/format';
import type { SequenceRow as Row } from '@/lib/trace/views/sequence-row';
import { TONES } from './scene';

export const ROW_HEIGHT = 30;

const SPOKEN_SHAPES = {
  'to-server': 'host to server',
  'to-host': 'server to host',
  'on-server': 'at the server',
  'on-host': 'at the host',
};

const HEADS = {
  'to-server': 'right-0 w-2 [clip-path:polygon(0_0,100%_50%,0_100%)]',
  'to-host': 'left-0 w-2 [clip-path:polygon(100%_0,0_50%,100%_100%)]',
  'on-server': '-right-[5px] w-2 rounded-full',
  'on-host': '-left-[5px] w-2 rounded-full',
};

interface SequenceRowProps extends ComponentProps<'div'> {
  row: Row;
  time: number;
  isSelected: boolean;
  /** The request or reply that belongs with the selected row. */
  isPaired: boolean;
  /** It comes after the cursor. */
  isAhead: boolean;
}

export function SequenceRow(props: SequenceRowProps) {
  const { row, time, isSelected, isPaired, isAhead, ...rest } = props;
  const { label, shape, stream, isFault, party } = row;
  const detail = [party, ...row.details].filter(Boolean).join(' · ');
  const isArrow = shape === 'to-host' || shape === 'to-server';
  const spoken = [label, detail, SPOKEN_SHAPES[shape], formatTime(time), isAhead && 'still ahead'];
  return (
    <div
      role="option"
      aria-selected={isSelected}
      aria-label={spoken.filter(Boolean).join(', ')}
      className={clsx(
        TONES[isAhead ? 'neutral' : isFault ? 'bad' : (stream ?? 'neutral')],
        'absolute inset-x-0 flex h-[30px] cursor-pointer pr-4 text-xs',
        isSelected ? 'bg-(--tone-soft) shadow-[inset_3px_0_var(--tone)]' : 'hover:bg-panel',
        isPaired && 'shadow-[inset_3px_0_var(--color-line-strong)]',
      )}
      {...rest}
    >
      <span className="w-15 shrink-0 self-center pr-2.5 text-right font-mono text-[11px] whitespace-nowrap text-muted">
        {formatTime(time)}
      </span>
      <div
        className={clsx(
          'relative grid min-w-0 flex-1 grid-cols-[repeat(2,minmax(0,max-content))] gap-2 border-x-2 border-line-strong/45 px-3 whitespace-nowrap',
          isArrow ? 'justify-between pt-1' : 'items-center',
          shape === 'on-server' && 'justify-end',
        )}
      >
        <span
          title={label}
          className={clsx('truncate font-mono text-(--tone)', !isAhead && 'font-semibold')}
        >
          {label}
        </span>
        <span className="truncate text-muted empty:hidden">{detail}</span>
        {isArrow && (
          <span
            className={clsx(
              'absolute inset-x-0.5 bottom-[6px] border-t border-(--tone)',
              !stream && 'border-dotted',
              stream === 'stderr' && 'border-dashed',
              isAhead && 'opacity-30',
            )}
          />
        )}
        <span
          className={clsx(
            'absolute bg-(--tone)',
            HEADS[shape],
            isArrow ? 'bottom-[3px] h-[7px]' : 'top-[11px] h-2',
            isAhead && 'opacity-30',
          )}
        />
      </div>
    </div>
  );
}
