import { Arrow, Diagram, Label } from '@/content/figures/shapes';

const STORM = Array.from({ length: 48 }, (_, index) => 6 + index * 8);
const BACKOFF = [6, 28, 72, 160, 336];

const marks = (starts: number[], y: number) =>
  starts.map((x) => `M${x} ${y}v20`).join('');

export function Backoff() {
  return (
    <Diagram
      height={150}
      label="With no wait, starts follow each other without end. With backoff there are five starts, 100, 200, 400 and 800 milliseconds apart, and then the host gives up."
    >
      <g textAnchor="start" className="fill-ink font-semibold">
        <text x="4" y="14">
          No wait
        </text>
        <text x="4" y="88">
          Backoff
        </text>
      </g>
      <Arrow from={[6, 44]} to={[396, 44]} />
      <path d={marks(STORM, 24)} className="stroke-bad stroke-2" />
      <path d="M6 118H336" className="stroke-muted stroke-[1.5]" />
      <path d={marks(BACKOFF, 98)} className="stroke-good stroke-2" />
      {BACKOFF.slice(1).map((x, index) => (
        <Label key={x} at={[(x + BACKOFF[index]!) / 2, 136]}>
          {`${100 * 2 ** index}${index === 3 ? ' ms' : ''}`}
        </Label>
      ))}
      <Label at={[344, 113]} anchor="start">
        give up
      </Label>
    </Diagram>
  );
}
