import type { Engine } from '@/lib/engine/engine';
import { ProjectError, type ProjectFiles } from '@/lib/project/files';
import type { Check, CheckContext, CheckResult } from './check';
import { Verdict } from './verdict';

export interface CheckOptions {
  /** Decides the data that the checks send. By default it differs every time. */
  seed?: number;
  /** How long one run may take before it counts as a hang. */
  timeLimitMs?: number;
  onResult?(result: CheckResult, index: number): void;
  /** Stops the current run, and makes `runChecks` reject with the signal's reason. */
  signal?: AbortSignal;
}

/** Real Node gets longer, because starting its processes is slow on a busy machine. */
const defaultTimeLimitMs = (engine: Engine) => (engine.id === 'builtin' ? 5_000 : 15_000);

/**
 * Runs the checks in order and gives one result for each. A hang or a syntax error would meet
 * every later check too, so after an error the rest are skipped.
 */
export async function runChecks(
  engine: Engine,
  files: ProjectFiles,
  checks: readonly Check[],
  options: CheckOptions = {},
): Promise<CheckResult[]> {
  const {
    seed = Math.floor(Math.random() * 2 ** 31),
    timeLimitMs = defaultTimeLimitMs(engine),
    signal = new AbortController().signal,
  } = options;
  const results: CheckResult[] = [];
  for (const [index, check] of checks.entries()) {
    const result = results.some(({ status }) => status === 'error')
      ? skipped(check)
      : await runCheck(check, { engine, files, seed, timeLimitMs, signal });
    signal.throwIfAborted();
    results.push(result);
    options.onResult?.(result, index);
  }
  return results;
}

const skipped = ({ name }: Check): CheckResult => ({
  name,
  status: 'error',
  cause: 'skipped',
  summary: 'Not run, because an earlier check could not finish.',
});

async function runCheck(check: Check, context: CheckContext): Promise<CheckResult> {
  const { name } = check;
  try {
    await check.run(context);
    return { name, status: 'passed' };
  } catch (error) {
    if (error instanceof Verdict) {
      const { reason: cause, finding } = error;
      return { name, ...(cause ? { status: 'error', cause } : { status: 'failed' }), ...finding };
    }
    if (error instanceof ProjectError) {
      return { name, status: 'error', cause: 'project', summary: error.message };
    }
    const summary = `The check itself broke, which says nothing about your code. ${error}`;
    return { name, status: 'error', cause: 'engine', summary };
  }
}
