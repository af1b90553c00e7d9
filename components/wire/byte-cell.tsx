import { clsx } from 'clsx';
import type { CSSProperties } from 'react';
import type { Pipe } from '@/lib/trace/pipe';
import { spanAt } from '@/lib/trace/pipe-state';
import type { Cell } from '@/lib/trace/views/byte-cells';
import { formatHex } from '@/lib/trace/views/format';

export const CELL_COLOURS: Record<Cell['kind'], string> = {
  text: '',
  space: 'text-muted',
  newline: 'rounded-xs bg-ink text-page',
  invisible: 'rounded-xs bg-warn-soft text-warn ring-1 ring-warn/50 ring-inset',
  invalid: 'rounded-xs bg-bad text-page',
};

interface ByteCellProps {
  pipe: Pipe;
  cell: Cell;
  isHex: boolean;
  style: CSSProperties;
}

/** One character over its bytes. If a read cuts it, its bytes are shown one by one. */
export function ByteCell({ pipe, cell, isHex, style }: ByteCellProps) {
  const { start, end, kind, glyph } = cell;
  const isSplit = end - start > 1 && (spanAt(pipe.reads, start)?.end ?? end) < end;
  const showsBytes = isHex || isSplit;
  const isWide = kind === 'text' && end - start > 1;
  return (
    <span
      style={style}
      className={clsx(
        'absolute inset-y-0 flex items-center justify-around overflow-clip',
        isHex ? 'text-xs' : isSplit || (kind !== 'text' && kind !== 'space') ? 'text-[10px]' : '',
        isSplit
          ? 'z-1 rounded-xs bg-warn-soft font-bold text-warn ring-1 ring-warn'
          : CELL_COLOURS[kind],
        isWide && !isSplit && 'rounded-xs bg-sunken',
      )}
    >
      {showsBytes
        ? formatHex(pipe.bytes.view(start, end))
            .split(' ')
            .map((digits, index) => <span key={index}>{digits}</span>)
        : glyph}
    </span>
  );
}
