const BOXES = [
  { x: 2, y: 2, name: "'end'", meaning: 'no more bytes' },
  { x: 2, y: 74, name: "'exit'", meaning: 'code or signal' },
  { x: 236, y: 38, name: "'close'", meaning: 'both have happened' },
];

export function ThreeEvents() {
  return (
    <svg
      viewBox="0 0 400 132"
      role="img"
      aria-label="The end event and the exit event come in either order. The close event follows both."
      className="mx-auto w-full max-w-md text-[13px]"
    >
      <path
        d="M164 30h32v72h-32M196 66h38m-7-5 7 5-7 5"
        className="fill-none stroke-line-strong stroke-[1.5]"
      />
      {BOXES.map(({ x, y, name, meaning }) => (
        <g key={name} transform={`translate(${x} ${y})`} textAnchor="middle">
          <rect
            width="162"
            height="56"
            rx="6"
            className="fill-sunken stroke-line-strong"
          />
          <text x="81" y="24" className="fill-ink font-mono font-semibold">
            {name}
          </text>
          <text x="81" y="43" className="fill-muted">
            {meaning}
          </text>
        </g>
      ))}
    </svg>
  );
}
