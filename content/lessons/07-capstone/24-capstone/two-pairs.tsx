import { Arrow, Box, Diagram } from '@/content/figures/shapes';

const YOURS = { detail: 'yours', tone: 'good' } as const;
const OFFICIAL = { detail: 'official SDK' };
const PAIRS = [
  [
    { title: 'connection.ts', ...YOURS },
    { title: 'bakery.ts', ...OFFICIAL },
  ],
  [
    { title: 'Client', ...OFFICIAL },
    { title: 'server.ts', ...YOURS },
  ],
];

export function TwoPairs() {
  return (
    <Diagram
      height={132}
      label="Two pairs. Your connection.ts drives bakery.ts, a server on the official SDK. The official SDK's client drives your server.ts."
    >
      {PAIRS.map(([host, server], index) => (
        <g key={index} transform={`translate(0 ${2 + index * 72})`}>
          <Box at={[2, 0]} size={[140, 56]} {...host} />
          <Arrow from={[148, 19]} to={[252, 19]} tone="stdin" />
          <Arrow from={[252, 37]} to={[148, 37]} tone="stdout" />
          <Box at={[258, 0]} size={[140, 56]} {...server} />
        </g>
      ))}
    </Diagram>
  );
}
