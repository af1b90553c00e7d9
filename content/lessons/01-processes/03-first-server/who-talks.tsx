const PARTS = [
  { x: 14, width: 84, name: 'Model', role: 'picks a tool' },
  { x: 132, width: 92, name: 'Client', role: 'speaks MCP' },
  { x: 308, width: 90, name: 'Server', role: 'runs the tool' },
];

export function WhoTalks() {
  return (
    <svg
      viewBox="0 0 400 112"
      role="img"
      aria-label="The host works with a model and holds a client. The model picks a tool. The client sends the request to the server's stdin, and reads the result from its stdout."
      className="mx-auto w-full max-w-lg text-[13px]"
    >
      <rect
        x="2"
        y="2"
        width="234"
        height="108"
        rx="8"
        strokeDasharray="4 3"
        className="fill-none stroke-line-strong"
      />
      <text x="14" y="23" className="fill-muted">
        The host connects these two
      </text>
      {PARTS.map(({ x, width, name, role }) => (
        <g key={name} transform={`translate(${x} 36)`} textAnchor="middle">
          <rect
            width={width}
            height="60"
            rx="6"
            className="fill-sunken stroke-line-strong"
          />
          <text x={width / 2} y="26" className="fill-ink font-semibold">
            {name}
          </text>
          <text x={width / 2} y="45" className="fill-muted">
            {role}
          </text>
        </g>
      ))}
      <g className="fill-none stroke-2">
        <path
          d="M101 66h28m-6-4 6 4-6 4m-16-8-6 4 6 4"
          className="stroke-line-strong"
        />
        <path d="M225 57h81m-8-5 8 5-8 5" className="stroke-stdin" />
        <path d="M307 76h-81m8-5-8 5 8 5" className="stroke-stdout" />
      </g>
      <g textAnchor="middle" className="font-mono">
        <text x="270" y="48" className="fill-stdin">
          stdin
        </text>
        <text x="270" y="94" className="fill-stdout">
          stdout
        </text>
      </g>
    </svg>
  );
}
