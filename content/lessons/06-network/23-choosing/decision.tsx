import { Arrow, Box, Diagram, Label } from '@/content/figures/shapes';

const QUESTIONS = [
  'Must it run on another machine?',
  'Must clients share one instance?',
  'Must it outlive its client?',
];

export function Decision() {
  return (
    <Diagram
      height={246}
      label="Three questions. Must the server run on another machine? Must clients share one instance? Must it outlive its client? A yes to any leads to Streamable HTTP. A no to all three leads to stdio."
    >
      {QUESTIONS.map((title, index) => (
        <g key={title} transform={`translate(0 ${2 + index * 68})`}>
          <Box at={[2, 0]} size={[244, 38]} title={title} />
          <Label at={[271, 12]}>yes</Label>
          <Arrow from={[250, 19]} to={[294, 19]} />
          <Label at={[140, 57]}>no</Label>
          <Arrow from={[124, 41]} to={[124, 65]} />
        </g>
      ))}
      <Box
        at={[298, 2]}
        size={[100, 174]}
        title="Streamable"
        detail="HTTP"
        tone="stdin"
      />
      <Box at={[64, 206]} size={[120, 38]} title="stdio" tone="stdout" />
    </Diagram>
  );
}
