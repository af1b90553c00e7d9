import { useWorkbench } from '@/components/workbench/provider';
import type { ProjectFiles } from '@/lib/project/files';

/** Lays files over the workbench's starter, so that a page need carry only those that differ. */
export function useOverlay(): (overlay: ProjectFiles) => ProjectFiles {
  const { supplied, starter } = useWorkbench((state) => state.options);
  return (overlay) => ({ ...supplied, ...starter, ...overlay });
}
