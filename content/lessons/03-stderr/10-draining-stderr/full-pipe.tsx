import { Arrow, Box, Diagram, Label } from '@/content/figures/shapes';

export function FullPipe() {
  return (
    <Diagram
      height={150}
      label="The host waits for a reply on stdout, which is empty. The server waits for room in stderr, which is full. Each is waiting for the other."
    >
      <Box
        at={[2, 22]}
        size={[108, 106]}
        title="Host"
        detail="waits for a reply"
      />
      <Box
        at={[290, 22]}
        size={[108, 106]}
        title="Server"
        detail="waits for room"
      />
      <Label at={[200, 20]}>stdout: empty</Label>
      <Box at={[138, 28]} size={[124, 32]} tone="stdout" />
      <Arrow from={[138, 44]} to={[112, 44]} tone="stdout" />
      <Label at={[200, 140]}>stderr: full, and never read</Label>
      {[138, 180, 222].map((x) => (
        <Box key={x} at={[x, 90]} size={[40, 32]} title="log" tone="stderr" />
      ))}
      <Arrow from={[290, 106]} to={[264, 106]} tone="stderr" />
    </Diagram>
  );
}
