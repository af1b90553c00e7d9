import { Arrow, Box, Diagram, Label } from '@/content/figures/shapes';

export function TwoPaths() {
  return (
    <Diagram
      height={190}
      label="The client sends each message in a POST of its own, which is answered with an empty 202. Everything from the server comes back on one GET response that stays open."
    >
      <Box at={[2, 2]} size={[70, 186]} title="Client" />
      <Box at={[328, 2]} size={[70, 186]} title="Server" />
      {[28, 66].map((y, index) => (
        <g key={y}>
          <Label
            at={[200, y - 8]}
          >{`POST request ${index + 1}, answered 202`}</Label>
          <Arrow from={[76, y]} to={[324, y]} tone="stdin" />
        </g>
      ))}
      <Label at={[200, 112]}>GET /sse: one response, kept open</Label>
      <Box at={[84, 122]} size={[76, 30]} title="endpoint" tone="stdout" />
      <Box at={[164, 122]} size={[74, 30]} title="reply 2" tone="stdout" />
      <Box at={[242, 122]} size={[74, 30]} title="reply 1" tone="stdout" />
      <Arrow from={[324, 168]} to={[76, 168]} tone="stdout" />
    </Diagram>
  );
}
