import { Arrow, Box, Diagram } from '@/content/figures/shapes';

const FIELDS = [
  {
    name: 'command',
    title: 'One program',
    detail: 'a path, or a name to find on PATH',
  },
  {
    name: 'args',
    title: 'Its arguments',
    detail: 'each passed exactly as written',
  },
  {
    name: 'env',
    title: 'Its environment',
    detail: 'laid over what the host passes on',
  },
];

export function EntryToSpawn() {
  return (
    <Diagram
      height={166}
      label="command is one program, given as a path or found on PATH. args are its arguments, passed exactly as written. env is laid over the variables that the host passes on."
    >
      {FIELDS.map(({ name, ...meaning }, row) => (
        <g key={name} transform={`translate(0 ${2 + row * 56})`}>
          <text x="92" y="29" textAnchor="end" className="fill-ink font-mono">
            {`"${name}"`}
          </text>
          <Arrow from={[102, 25]} to={[146, 25]} />
          <Box at={[150, 0]} size={[248, 50]} {...meaning} />
        </g>
      ))}
    </Diagram>
  );
}
