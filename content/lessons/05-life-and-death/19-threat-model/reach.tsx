import { Arrow, Box, Diagram, Label } from '@/content/figures/shapes';

const WITHIN_REACH = ['Your variables', 'Your files', 'The network'];

export function Reach() {
  return (
    <Diagram
      height={206}
      label="Web pages and other machines have no port to connect to. The host talks to the server over pipes. The server, running as you, can reach your variables, your files and the network."
    >
      <Box at={[100, 2]} size={[200, 32]} title="Web pages, other machines" />
      <path d="M200 34v26m-14 0h28" className="stroke-good stroke-2" />
      <Label at={[222, 56]} anchor="start">
        no port to connect to
      </Label>
      <Box at={[2, 76]} size={[80, 52]} title="Host" />
      <Arrow from={[82, 94]} to={[138, 94]} tone="stdin" />
      <Arrow from={[140, 110]} to={[84, 110]} tone="stdout" />
      <Box
        at={[140, 76]}
        size={[120, 52]}
        title="Server"
        detail="runs as you"
      />
      {WITHIN_REACH.map((title, index) => (
        <g key={title}>
          <Arrow
            from={[170 + index * 30, 128]}
            to={[64 + index * 136, 168]}
            tone="bad"
          />
          <Box
            at={[2 + index * 136, 170]}
            size={[124, 34]}
            title={title}
            tone="bad"
          />
        </g>
      ))}
    </Diagram>
  );
}
