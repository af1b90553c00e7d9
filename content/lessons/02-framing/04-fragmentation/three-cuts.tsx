const ROWS = [
  {
    label: 'Written',
    pieces: [
      ['reply 1', 130],
      ['reply 2', 130],
      ['reply 3', 100],
    ],
  },
  {
    label: 'Read',
    pieces: [
      ['read 1', 70],
      ['read 2', 230],
      ['read 3', 60],
    ],
  },
  {
    label: 'Lines',
    pieces: [
      ['reply 1 \\n', 130],
      ['reply 2 \\n', 130],
      ['reply 3 \\n', 100],
    ],
  },
] as const;

const LEFT = 64;

export function ThreeCuts() {
  return (
    <svg
      viewBox="0 0 426 126"
      role="img"
      aria-label="Three replies are written. The first read holds half of reply 1. The second holds the rest of it, all of reply 2 and the start of reply 3. The newlines fall where the replies ended."
      className="mx-auto w-full max-w-lg text-[13px]"
    >
      {ROWS.map(({ label, pieces }, row) => (
        <g key={label} transform={`translate(0 ${row * 44 + 2})`}>
          <text y="22" className="fill-muted">
            {label}
          </text>
          {pieces.map(([name, width], index) => {
            const x = pieces
              .slice(0, index)
              .reduce((sum, piece) => sum + piece[1], LEFT);
            const isRead = label === 'Read';
            return (
              <g key={name}>
                <rect
                  x={x + 1}
                  width={width - 2}
                  height="34"
                  rx="4"
                  strokeDasharray={isRead ? '4 3' : undefined}
                  className={
                    isRead
                      ? 'fill-sunken stroke-line-strong'
                      : 'fill-stdout-soft stroke-stdout'
                  }
                />
                <text
                  x={x + width / 2}
                  y="22"
                  textAnchor="middle"
                  className="fill-ink"
                >
                  {name}
                </text>
              </g>
            );
          })}
        </g>
      ))}
    </svg>
  );
}
