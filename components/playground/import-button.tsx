import { FileButton } from '@/components/ui/file-button';
import { useWorkbenchStore } from '@/components/workbench/provider';
import type { Import } from '@/lib/project/import';
import type { ProjectMessage } from './use-projects';

const MAX_LISTED = 4;
const list = (paths: string[]) =>
  paths.length > MAX_LISTED ? `${paths.length} files` : new Intl.ListFormat('en').format(paths);

function summarise({ imported, removed, skipped }: Import): string {
  const parts = [`Imported ${list(imported)}`];
  if (removed.length > 0) parts.push(`Removed ${list(removed)}, which would have run instead`);
  if (skipped.length > 0) parts.push(`Skipped what is not text: ${list(skipped)}`);
  return parts.join('. ');
}

export function ImportButton({ report }: { report(message?: ProjectMessage): void }) {
  const store = useWorkbenchStore();

  const importChosen = (chosen: File[]) =>
    store.getState().holdRuns(async () => {
      report(undefined);
      try {
        const { importFiles } = await import('@/lib/project/import');
        const result = await importFiles(chosen, store.getState().files);
        const { replaceFiles, showOwnCode, showTrace } = store.getState();
        if (result.imported.length > 0) {
          const before = store.getState().files;
          showOwnCode();
          replaceFiles(result.files, summarise(result));
          if (store.getState().files === before)
            report({ text: 'The project already has these files.' });
        }
        if (result.trace) showTrace(result.trace.trace, { label: result.trace.name });
      } catch (error) {
        report({ text: `Nothing was imported. ${(error as Error).message}`, isFault: true });
      }
    });

  return (
    <div
      className="md:ml-auto"
      title="Source files, a zip or a trace. Files of the same name are replaced."
    >
      <FileButton multiple onFiles={importChosen}>
        Import files
      </FileButton>
    </div>
  );
}
