const QUEUES = [
  {
    x: 2,
    owner: 'In the server',
    name: 'Write queue',
    limit: 'has no limit',
    style: 'fill-bad-soft stroke-bad',
  },
  {
    x: 144,
    owner: 'In the system',
    name: 'Pipe',
    limit: 'fills up',
    style: 'fill-stdout-soft stroke-stdout',
  },
  {
    x: 286,
    owner: 'In the host',
    name: 'Read buffer',
    limit: 'fills up',
    style: 'fill-stdout-soft stroke-stdout',
  },
];

export function ThreeQueues() {
  return (
    <svg
      viewBox="0 0 400 124"
      role="img"
      aria-label="Bytes pass from the server's write queue, through the pipe, to the host's read buffer. The read buffer and the pipe fill up, and the pressure travels back to the write queue, which has no limit."
      className="mx-auto w-full max-w-lg text-[13px]"
    >
      {QUEUES.map(({ x, owner, name, limit, style }) => (
        <g key={name} transform={`translate(${x} 0)`} textAnchor="middle">
          <text x="56" y="14" className="fill-muted">
            {owner}
          </text>
          <rect y="24" width="112" height="56" rx="6" className={style} />
          <text x="56" y="48" className="fill-ink font-semibold">
            {name}
          </text>
          <text x="56" y="67" className="fill-ink">
            {limit}
          </text>
        </g>
      ))}
      <path
        d="M116 52h26m-7-5 7 5-7 5M258 52h26m-7-5 7 5-7 5"
        className="fill-none stroke-stdout stroke-2"
      />
      <path
        d="M342 82v18H58V84m-5 7 5-7 5 7"
        className="fill-none stroke-line-strong stroke-[1.5]"
      />
      <text x="200" y="118" textAnchor="middle" className="fill-muted">
        the pressure travels back
      </text>
    </svg>
  );
}
