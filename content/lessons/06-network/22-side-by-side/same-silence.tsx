import { Arrow, Box, Diagram, Label } from '@/content/figures/shapes';

const CASES = [
  { title: 'Never arrived', detail: 'no tea' },
  { title: 'Stopped halfway', detail: 'perhaps a tea' },
  { title: 'Reply was lost', detail: 'one tea' },
];

export function SameSilence() {
  return (
    <Diagram
      height={172}
      label="Three things may have happened at the server: the request never arrived, the work stopped halfway, or the work finished and the reply was lost. The client can see the same in each case: no reply."
    >
      <Label at={[200, 14]}>At the server</Label>
      {CASES.map((outcome, index) => (
        <g key={outcome.title}>
          <Box at={[2 + index * 134, 24]} size={[128, 52]} {...outcome} />
          <Arrow from={[66 + index * 134, 80]} to={[160 + index * 40, 116]} />
        </g>
      ))}
      <Box
        at={[110, 120]}
        size={[180, 50]}
        title="No reply"
        detail="all that the client knows"
        tone="bad"
      />
    </Diagram>
  );
}
