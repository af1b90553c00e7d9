import {
  Arrow,
  Box,
  Diagram,
  Label,
  type Tone,
} from '@/content/figures/shapes';

const STEPS: { title: string; detail: string; tone: Tone }[] = [
  { title: 'Close stdin', detail: 'please finish', tone: 'stdin' },
  { title: 'SIGTERM', detail: 'can be caught', tone: 'plain' },
  { title: 'SIGKILL', detail: 'is final', tone: 'bad' },
];

export function Ladder() {
  return (
    <Diagram
      height={132}
      label="Close stdin and wait. Then send SIGTERM, which can be caught, and wait. Then send SIGKILL, which cannot. The server's exit ends the sequence at any step."
    >
      {STEPS.map((step, index) => (
        <g key={step.title} transform={`translate(${2 + index * 146} 0)`}>
          <Box at={[0, 2]} size={[104, 54]} {...step} />
          <Arrow from={[52, 56]} to={[52, 94]} />
          {index < 2 && <Arrow from={[104, 34]} to={[144, 34]} />}
          {index < 2 && <Label at={[124, 24]}>wait</Label>}
        </g>
      ))}
      <Box
        at={[2, 96]}
        size={[396, 34]}
        title="The server has exited"
        tone="good"
      />
    </Diagram>
  );
}
