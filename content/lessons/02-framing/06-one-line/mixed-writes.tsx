const ROWS = [
  {
    label: 'In slices, with an await between them',
    writes: ['1: start', '2: start', '1: end \\n', '2: end \\n'],
  },
  {
    label: 'One write for each message',
    writes: ['1: whole reply \\n', '2: whole reply \\n'],
  },
];

export function MixedWrites() {
  return (
    <svg
      viewBox="0 0 400 132"
      role="img"
      aria-label="Written in slices, the pipe holds the start of reply 1, the start of reply 2, the end of reply 1 and the end of reply 2. With one write each, it holds all of reply 1 and then all of reply 2."
      className="mx-auto w-full max-w-lg text-[13px]"
    >
      {ROWS.map(({ label, writes }, row) => {
        const width = 400 / writes.length;
        return (
          <g key={label} transform={`translate(0 ${row * 72})`}>
            <text x="2" y="14" className="fill-muted">
              {label}
            </text>
            {writes.map((text, index) => (
              <g key={text} transform={`translate(${index * width} 23)`}>
                <rect
                  x="2"
                  width={width - 4}
                  height="34"
                  rx="4"
                  className={
                    index % 2 === 0
                      ? 'fill-stdout-soft stroke-stdout'
                      : 'fill-sunken stroke-line-strong'
                  }
                />
                <text
                  x={width / 2}
                  y="22"
                  textAnchor="middle"
                  className="fill-ink"
                >
                  {text}
                </text>
              </g>
            ))}
          </g>
        );
      })}
    </svg>
  );
}
