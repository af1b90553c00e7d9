import { Arrow, Box, Diagram, Label } from '@/content/figures/shapes';

export function Family() {
  return (
    <Diagram
      height={164}
      label="The host writes to the stdin pipe, and both the server and the printer can read from it. Both can write to the stdout pipe, which the host reads."
    >
      <Box at={[2, 12]} size={[76, 140]} title="Host" />
      <Box at={[122, 20]} size={[96, 34]} title="stdin" tone="stdin" />
      <Box at={[122, 110]} size={[96, 34]} title="stdout" tone="stdout" />
      <Box at={[302, 12]} size={[96, 50]} title="Server" />
      <Box at={[302, 102]} size={[96, 50]} title="Printer" tone="bad" />
      <Arrow from={[78, 37]} to={[120, 37]} tone="stdin" />
      <Arrow from={[218, 30]} to={[300, 30]} tone="stdin" />
      <Arrow from={[218, 46]} to={[300, 116]} tone="stdin" />
      <Arrow from={[302, 48]} to={[220, 118]} tone="stdout" />
      <Arrow from={[302, 134]} to={[220, 134]} tone="stdout" />
      <Arrow from={[122, 127]} to={[80, 127]} tone="stdout" />
      <Arrow from={[330, 62]} to={[330, 100]} />
      <Label at={[340, 85]} anchor="start">
        spawns
      </Label>
    </Diagram>
  );
}
