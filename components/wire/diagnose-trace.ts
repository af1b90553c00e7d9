import type { Diagnosis } from '@/lib/diagnose/diagnosis';
import type { Trace } from '@/lib/trace/trace';
import type { DiagnoseRequest } from './diagnose-worker';

/** The rules take a few frames at most over this much. More would stall the page. */
const SMALL = { entries: 5000, bytes: 1024 * 1024 };

export function isSmall({ events, timeline, pipes }: Trace): boolean {
  const bytes = [...pipes.values()].reduce((sum, pipe) => sum + pipe.bytes.length, 0);
  return events.length + timeline.length <= SMALL.entries && bytes <= SMALL.bytes;
}

async function diagnoseInWorker(trace: Trace, ended: boolean, signal: AbortSignal) {
  const { writeTraceFile } = await import('@/lib/trace/file');
  const request: DiagnoseRequest = { file: await writeTraceFile(trace), ended };
  signal.throwIfAborted();
  const worker = new Worker(new URL('./diagnose-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Diagnosis[]>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = reject;
    signal.addEventListener('abort', reject);
    worker.postMessage(request);
  }).finally(() => worker.terminate());
}

/** Loads the rules on first use, and keeps a large trace off the page's thread. */
export async function diagnoseTrace(
  trace: Trace,
  ended: boolean,
  signal: AbortSignal,
): Promise<Diagnosis[]> {
  const { diagnose } = await import('@/lib/diagnose/diagnose');
  return isSmall(trace) ? diagnose(trace, { ended }) : diagnoseInWorker(trace, ended, signal);
}
