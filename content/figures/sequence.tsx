import { Arrow, Box, Diagram, type Tone } from './shapes';

const X = { host: 64, server: 336 };
const FIRST_ROW = 62;
const ROW_HEIGHT = 36;

type Side = keyof typeof X;

export type Step =
  /** Something that one side sends. By default it has the colour of its pipe. */
  | { from: Side; text: string; tone?: Tone }
  /** Something that happens on one side. */
  | { at: Side; text: string; tone?: Tone };

function Row({ step, y }: { step: Step; y: number }) {
  if ('at' in step) {
    return (
      <Box
        at={[X[step.at] - 62, y - 18]}
        size={[124, 26]}
        title={step.text}
        tone={step.tone}
      />
    );
  }
  const isRequest = step.from === 'host';
  return (
    <>
      <text x="200" y={y - 8} className="fill-ink font-mono text-[12px]">
        {step.text}
      </text>
      <Arrow
        from={[X[step.from], y]}
        to={[isRequest ? X.server : X.host, y]}
        tone={step.tone ?? (isRequest ? 'stdin' : 'stdout')}
      />
    </>
  );
}

/** A conversation between a host and a server, with time running down. */
export function Sequence({ label, steps }: { label: string; steps: Step[] }) {
  const height = FIRST_ROW + steps.length * ROW_HEIGHT - 20;
  return (
    <Diagram height={height} label={label}>
      <path
        d={`M${X.host} 30V${height}M${X.server} 30V${height}`}
        className="stroke-line-strong"
      />
      <Box at={[X.host - 40, 2]} size={[80, 28]} title="Host" />
      <Box at={[X.server - 40, 2]} size={[80, 28]} title="Server" />
      {steps.map((step, row) => (
        <Row key={row} step={step} y={FIRST_ROW + row * ROW_HEIGHT} />
      ))}
    </Diagram>
  );
}
