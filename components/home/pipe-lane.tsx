import { ArrowLeft, ArrowRight } from 'lucide-react';
import type { StreamName } from '@/lib/trace/events';
import type { Pipe } from '@/lib/trace/pipe';
import { decodeText } from '@/lib/trace/text';

const LANES = {
  stdin: { Arrow: ArrowRight, way: 'host to server', look: 'min-h-29 bg-stdin-soft text-stdin' },
  stdout: { Arrow: ArrowLeft, way: 'server to host', look: 'min-h-24 bg-stdout-soft text-stdout' },
  stderr: { Arrow: ArrowLeft, way: 'server’s log', look: 'min-h-17 bg-stderr-soft text-stderr' },
};

/** What one pipe's reader got, a box for each read. */
export function PipeLane({ stream, pipe }: { stream: StreamName; pipe?: Pipe }) {
  const { Arrow, way, look } = LANES[stream];
  const { reads = [], lines = [] } = pipe ?? {};
  const isCutOff = pipe?.eofAt !== undefined && lines.at(-1)?.terminated === false;
  return (
    <div role="group" aria-label={stream} className={`rounded-lg px-3 py-2 text-xs ${look}`}>
      <p className="flex items-center gap-1.5">
        <Arrow aria-hidden size={13} />
        <span className="font-mono font-bold">{stream}</span> {way}
        {pipe && (
          <span className="ml-auto">
            {pipe.bytes.length} B in {reads.length} {reads.length === 1 ? 'read' : 'reads'}
          </span>
        )}
      </p>
      <ol className="mt-1.5 flex flex-wrap gap-1.5 font-mono leading-normal">
        {reads.map(({ start, end }) => (
          <li key={start} className="rounded border border-current bg-page px-1.5 py-0.5 break-all">
            <span className="text-ink">
              <VisibleText text={decodeText(pipe!.bytes.view(start, end))} />
            </span>
          </li>
        ))}
        {isCutOff && (
          <li className="self-center rounded bg-bad px-1.5 py-0.5 font-bold text-page">EOF</li>
        )}
      </ol>
    </div>
  );
}

function VisibleText({ text }: { text: string }) {
  return text.split(/(\n)/).map((part, index) =>
    part === '\n' ? (
      <span
        key={index}
        role="img"
        aria-label="newline"
        className="mx-0.5 rounded-sm bg-ink px-0.5 text-page"
      >
        ↵
      </span>
    ) : (
      part
    ),
  );
}
