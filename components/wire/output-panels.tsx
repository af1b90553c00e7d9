import { HOST } from '@/lib/trace/events';
import type { Line } from '@/lib/trace/pipe';
import type { ProcessRecord } from '@/lib/trace/trace';
import { isUnheard, roleOf, showsReads, theRoleOf } from '@/lib/trace/views/cast';
import { capitalize } from '@/lib/trace/views/format';
import { OutputView } from './output-view';
import type { Scene } from './scene';

interface PanelProps {
  scene: Scene;
  onShowEnd(): void;
}

function hostTag({ trace }: Scene, { process, pipe }: Line): string | undefined {
  if (process !== HOST) return `${roleOf(process, trace)} ${pipe.stream}`;
  return pipe.stream === 'stderr' ? 'stderr' : undefined;
}

export function HostOutput({ scene, onShowEnd }: PanelProps) {
  const emptyText =
    scene.trace.header.source === 'record'
      ? 'A recording is made between a host and its server, so it has none of the host’s own output.'
      : `The host has printed nothing${scene.live ? ' yet' : ''}.`;
  return (
    <OutputView
      scene={scene}
      lines={scene.trace.hostOutput}
      tagOf={(line) => hostTag(scene, line)}
      emptyText={emptyText}
      onShowEnd={onShowEnd}
    />
  );
}

/** Where a server's stderr went, if not to a host that reads it. */
function stderrFate({ trace, live }: Scene, { id, spawn }: ProcessRecord): string | undefined {
  const { mode, pipe: pipeId } = spawn.stdio.stderr;
  const whose = `${capitalize(theRoleOf(id, trace))}’s stderr`;
  if (mode === 'ignore') return `${whose} is ignored: outside this lab, nobody would see it.`;
  if (mode === 'inherit') return `${whose} is inherited, so it also shows in the host’s output.`;
  const pipe = trace.pipes.get(pipeId);
  if (!pipe || pipe.bytes.length === 0 || !showsReads(trace, pipe)) return undefined;
  const isHeard = pipe.reads.some((read) => !isUnheard(trace, read));
  if (isHeard || (live && pipe.reads.length === 0)) return undefined;
  return `${whose} is a pipe, and no code in the host was reading it when these lines came. A pipe that nobody reads fills up.`;
}

export function ServerStderr({ scene, onShowEnd }: PanelProps) {
  const { trace, live } = scene;
  const fate = trace.servers.map((server) => stderrFate(scene, server)).find(Boolean);
  const hasOneWriter = trace.processes.size <= 2;
  return (
    <>
      {fate && (
        <p role="note" className="border-b bg-panel px-3 py-1.5 text-xs text-muted">
          {fate}
        </p>
      )}
      <OutputView
        scene={scene}
        lines={trace.serverStderr}
        tagOf={(line) => (hasOneWriter ? undefined : roleOf(line.process, trace))}
        emptyText={`No server has written to stderr${live ? ' yet' : ''}.`}
        onShowEnd={onShowEnd}
      />
    </>
  );
}
