import { useEffect, useRef, useState } from 'react';
import { useWorkbenchStore } from '@/components/workbench/provider';
import type { CheckResult } from '@/lib/grade/check';
import type { ProjectFiles } from '@/lib/project/files';

export interface Attempt {
  /** The code that was checked. */
  files: ProjectFiles;
  results: CheckResult[];
  isRunning: boolean;
  /** Why the checks could not start. */
  failure?: string;
}

/** Runs a folder's checks on the workbench's code. The grader loads with the first attempt. */
export function useChecks(folder: string, onFinish?: (results: CheckResult[]) => void) {
  const store = useWorkbenchStore();
  const [attempt, setAttempt] = useState<Attempt>();
  const current = useRef<AbortController>(undefined);
  useEffect(() => () => current.current?.abort(), []);

  async function check() {
    current.current?.abort();
    const { signal } = (current.current = new AbortController());
    const { files, getEngine } = store.getState();
    const results: CheckResult[] = [];
    const publish = (state: Pick<Attempt, 'isRunning' | 'failure'>) => {
      if (!signal.aborted) setAttempt({ files, results: [...results], ...state });
    };

    publish({ isRunning: true });
    try {
      const [engine, checks, { runChecks }] = await Promise.all([
        getEngine(),
        import('./load-checks').then(({ loadChecks }) => loadChecks(folder)),
        import('@/lib/grade/run-checks'),
      ]);
      // With no seed given, each attempt gets fresh data.
      await runChecks(engine, files, checks, {
        signal,
        onResult(result) {
          results.push(result);
          publish({ isRunning: true });
        },
      });
      publish({ isRunning: false });
      onFinish?.(results);
    } catch (error) {
      publish({ isRunning: false, failure: (error as Error).message });
    }
  }

  return { attempt, check };
}
