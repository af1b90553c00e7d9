import type { Engine } from '@/lib/engine/engine';
import type { ProjectFiles } from '@/lib/project/files';
import type { Moment } from '@/lib/trace/moment';
import type { Trace } from '@/lib/trace/trace';

/** What a learner is told when a check does not pass. Every text is plain, not Markdown. */
export interface Finding {
  summary: string;
  sent?: string;
  expected?: string;
  seen?: string;
  /** The run that shows it, and where to look. */
  trace?: Trace;
  jump?: Moment;
}

/** Why a check could not judge the answer. "skipped" follows another check's error. */
export type ErrorCause = 'syntax' | 'hang' | 'limit' | 'project' | 'engine' | 'skipped';

export interface CheckResult extends Partial<Finding> {
  name: string;
  /** "failed" is a wrong answer. "error" is no verdict on the answer at all. */
  status: 'passed' | 'failed' | 'error';
  cause?: ErrorCause;
}

export interface CheckContext {
  engine: Engine;
  /** The learner's project, with its supplied files. */
  files: ProjectFiles;
  seed: number;
  timeLimitMs: number;
  signal: AbortSignal;
}

export interface Check {
  /** What a right answer does, such as "joins a reply that arrives in pieces". */
  name: string;
  /** Resolves if the check passes. */
  run(context: CheckContext): Promise<void>;
}
