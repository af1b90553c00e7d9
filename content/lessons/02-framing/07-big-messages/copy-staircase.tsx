const READS = [1, 2, 3, 4, 5];
const CELL = 30;

const PANELS = [
  {
    x: 56,
    title: 'Join at every read',
    total: '15 chunks copied',
    copies: (read: number) => read,
  },
  {
    x: 240,
    title: 'Join at the newline',
    total: '5 chunks copied',
    copies: (read: number) => (read === READS.length ? read : 0),
  },
];

export function CopyStaircase() {
  return (
    <svg
      viewBox="0 0 400 170"
      role="img"
      aria-label="A line arrives in five reads. Joining at every read copies one chunk, then two, three, four and five, which makes fifteen. Joining at the newline copies five chunks, once."
      className="mx-auto w-full max-w-lg text-[13px]"
    >
      {READS.map((read) => (
        <text key={read} y={read * 24 + 16} className="fill-muted">
          read {read}
        </text>
      ))}
      {PANELS.map(({ x, title, total, copies }) => (
        <g key={title} transform={`translate(${x} 0)`}>
          <text y="14" className="fill-ink font-semibold">
            {title}
          </text>
          {READS.flatMap((read) =>
            READS.slice(0, read).map((chunk) => (
              <rect
                key={`${read} ${chunk}`}
                x={(chunk - 1) * CELL}
                y={read * 24 + 2}
                width={CELL - 4}
                height="19"
                rx="3"
                strokeDasharray={chunk <= copies(read) ? undefined : '3 3'}
                className={
                  chunk <= copies(read)
                    ? 'fill-stdout stroke-stdout'
                    : 'fill-none stroke-line-strong'
                }
              />
            )),
          )}
          <text y="163" className="fill-ink">
            {total}
          </text>
        </g>
      ))}
    </svg>
  );
}
