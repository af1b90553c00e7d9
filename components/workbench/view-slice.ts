import type { StoreApi } from 'zustand/vanilla';
import { ENTRY_FILE } from '@/lib/project/files';
import type { ViewState, WorkbenchOptions, WorkbenchState } from './state';

export function createViewSlice(
  { getState: get, setState: set }: StoreApi<WorkbenchState>,
  options: WorkbenchOptions,
): ViewState {
  return {
    activePath: options.open ?? ENTRY_FILE,
    openSource: (path, line) => set({ activePath: path, reveal: line ? { line } : undefined }),
    compareWith(files, label = 'the solution') {
      get().showOwnCode();
      const { files: own, activePath } = get();
      const differing = Object.keys(files).filter((path) => files[path] !== own[path]);
      set({
        comparison: { label, files },
        activePath: differing.includes(activePath) ? activePath : (differing[0] ?? activePath),
      });
    },
    showOwnCode() {
      const { demo, reads } = get();
      set({ demo: undefined, comparison: undefined, reads: demo?.ownReads ?? reads });
    },
  };
}
