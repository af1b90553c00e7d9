import type { ReactNode } from 'react';

const TONES = {
  plain: { box: 'fill-sunken stroke-line-strong', line: 'stroke-muted' },
  stdin: { box: 'fill-stdin-soft stroke-stdin', line: 'stroke-stdin' },
  stdout: { box: 'fill-stdout-soft stroke-stdout', line: 'stroke-stdout' },
  stderr: { box: 'fill-stderr-soft stroke-stderr', line: 'stroke-stderr' },
  good: { box: 'fill-good-soft stroke-good', line: 'stroke-good' },
  bad: { box: 'fill-bad-soft stroke-bad', line: 'stroke-bad' },
};

export type Tone = keyof typeof TONES;
type Point = [x: number, y: number];

interface DiagramProps {
  height: number;
  /** What the picture says, for someone who cannot see it. */
  label: string;
  children: ReactNode;
}

/** A canvas 400 units wide, which still reads on a phone. */
export function Diagram({ height, label, children }: DiagramProps) {
  return (
    <svg
      viewBox={`0 0 400 ${height}`}
      role="img"
      aria-label={label}
      textAnchor="middle"
      className="mx-auto w-full max-w-md text-[13px]"
    >
      {children}
    </svg>
  );
}

interface BoxProps {
  at: Point;
  size: Point;
  title?: string;
  detail?: string;
  tone?: Tone;
}

export function Box({ at, size, title, detail, tone = 'plain' }: BoxProps) {
  const [width, height] = size;
  return (
    <g transform={`translate(${at.join(' ')})`}>
      <rect width={width} height={height} rx="6" className={TONES[tone].box} />
      <text
        x={width / 2}
        y={height / 2 + (detail ? -4 : 4.5)}
        className="fill-ink font-semibold"
      >
        {title}
      </text>
      <Label at={[width / 2, height / 2 + 14]}>{detail}</Label>
    </g>
  );
}

interface LabelProps {
  at: Point;
  anchor?: 'start' | 'end';
  children?: string;
}

export function Label({ at: [x, y], anchor, children }: LabelProps) {
  return (
    <text x={x} y={y} textAnchor={anchor} className="fill-muted text-[12px]">
      {children}
    </text>
  );
}

interface ArrowProps {
  from: Point;
  to: Point;
  tone?: Tone;
}

export function Arrow({ from: [x, y], to, tone = 'plain' }: ArrowProps) {
  const [dx, dy] = [to[0] - x, to[1] - y];
  // Rounded, because the last digits of these differ between JavaScript engines.
  const degrees = ((Math.atan2(dy, dx) * 180) / Math.PI).toFixed(1);
  const length = Math.hypot(dx, dy).toFixed(1);
  return (
    <path
      d={`M0 0h${length}m-7-5 7 5-7 5`}
      transform={`translate(${x} ${y}) rotate(${degrees})`}
      className={`fill-none stroke-[1.5] ${TONES[tone].line}`}
    />
  );
}
