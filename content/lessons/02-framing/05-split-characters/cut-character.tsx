const BYTES = ['63', '61', '66', 'c3', 'a9', '20', '61', '75'];
const LEFT = 78;
const CELL = 40;
const CUT = LEFT + 4 * CELL;

/** Each cell is its text, and how many bytes it spans. */
const single = (text: string) => [...text].map((each) => [each, 1] as const);
const ROWS = [
  {
    label: 'Bytes',
    cells: BYTES.map((byte) => [byte, 1] as const),
    style: 'fill-stdout-soft stroke-stdout',
  },
  {
    label: 'Each read',
    cells: single('caf\ufffd\ufffd au'),
    style: 'fill-bad-soft stroke-bad',
  },
  {
    label: 'Whole line',
    cells: [...single('caf'), ['é', 2] as const, ...single(' au')],
    style: 'fill-good-soft stroke-good',
  },
];

export function CutCharacter() {
  return (
    <svg
      viewBox="0 0 400 150"
      role="img"
      aria-label="The first read ends between c3 and a9, the two bytes of é. Decoding each read gives two replacement characters. Decoding the whole line gives é."
      className="mx-auto w-full max-w-lg text-[13px]"
    >
      <g className="fill-muted">
        <text x={CUT - 10} y="14" textAnchor="end">
          read 1
        </text>
        <text x={CUT + 10} y="14">
          read 2
        </text>
      </g>
      <path d={`M${CUT} 2v102`} strokeDasharray="4 3" className="stroke-ink" />
      {ROWS.map(({ label, cells, style }, row) => (
        <g key={label} transform={`translate(0 ${row * 44 + 24})`}>
          <text y="22" className="fill-muted">
            {label}
          </text>
          {cells.map(([text, span], index) => {
            const byte = cells
              .slice(0, index)
              .reduce((sum, cell) => sum + cell[1], 0);
            const isAtCut = byte === 3 || byte === 4;
            return (
              <g key={byte} transform={`translate(${LEFT + byte * CELL} 0)`}>
                <rect
                  x="3"
                  width={span * CELL - 6}
                  height="34"
                  rx="4"
                  className={isAtCut ? style : 'fill-sunken stroke-line'}
                />
                <text
                  x={(span * CELL) / 2}
                  y="22"
                  textAnchor="middle"
                  className="fill-ink font-mono"
                >
                  {text}
                </text>
              </g>
            );
          })}
        </g>
      ))}
    </svg>
  );
}
