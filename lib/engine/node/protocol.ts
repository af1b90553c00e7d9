import type { TapContext } from '@/lib/tap/tap';
import type { ProcessId } from '@/lib/trace/events';

/** The launcher's first argument, as JSON. */
export interface LaunchContext extends TapContext {
  /** The journal that every process of the run reports to. */
  journal: string;
  /** The journal on which the supervisor leaves live controls. */
  controls: string;
}

/** What a process tells the supervisor, besides trace events. */
export type Note =
  /** Only the supervisor knows which process has which pid. */
  | { type: 'kill'; sender: ProcessId; pid: number; signal: string; time: number }
  /** An orphan has no parent to report its exit code. */
  | { type: 'exiting'; process: ProcessId; code: number };
