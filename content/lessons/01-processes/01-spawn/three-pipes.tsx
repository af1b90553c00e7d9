const PIPES = [
  {
    name: 'stdin',
    note: 'tea',
    arrow: 'M92 0H306m-8-5 8 5-8 5',
    line: 'stroke-stdin',
    label: 'fill-stdin',
  },
  {
    name: 'stdout',
    note: 'tea: 2.50 euros',
    arrow: 'M308 0H94m8-5-8 5 8 5',
    line: 'stroke-stdout',
    label: 'fill-stdout',
  },
  {
    name: 'stderr',
    note: 'logs, if any',
    arrow: 'M308 0H94m8-5-8 5 8 5',
    line: 'stroke-stderr',
    label: 'fill-stderr',
  },
];

const PROCESSES = [
  { x: 2, name: 'Host', role: 'the parent' },
  { x: 310, name: 'Server', role: 'the child' },
];

export function ThreePipes() {
  return (
    <svg
      viewBox="0 0 400 150"
      role="img"
      aria-label="Three one-way pipes join the host and the server. The question goes to the server on stdin. The answer comes back on stdout, and logs come back on stderr."
      className="mx-auto w-full max-w-lg text-[13px]"
    >
      {PROCESSES.map(({ x, name, role }) => (
        <g key={name} transform={`translate(${x} 2)`} textAnchor="middle">
          <rect
            width="88"
            height="146"
            rx="6"
            className="fill-sunken stroke-line-strong"
          />
          <text x="44" y="68" className="fill-ink font-semibold">
            {name}
          </text>
          <text x="44" y="87" className="fill-muted">
            {role}
          </text>
        </g>
      ))}
      {PIPES.map(({ name, note, arrow, line, label }, row) => (
        <g key={name} transform={`translate(0 ${row * 46 + 36})`}>
          <path d={arrow} className={`fill-none stroke-2 ${line}`} />
          <text x="108" y="-9" className={`font-mono font-semibold ${label}`}>
            {name}
          </text>
          <text x="292" y="-9" textAnchor="end" className="fill-ink">
            {note}
          </text>
        </g>
      ))}
    </svg>
  );
}
