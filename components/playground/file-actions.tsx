import { Pencil, Plus, Trash2, type LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import { Button } from '@/components/ui/button';
import { useWorkbench, useWorkbenchStore } from '@/components/workbench/provider';
import { shownPath } from '@/components/workbench/state';
import { MAX_PROJECT_FILES } from '@/lib/project/files';
import { whyNotPath, withoutFile, withRenamedFile } from '@/lib/project/paths';
import { NamePopover } from './name-popover';

type IconButtonProps = ComponentProps<'button'> & { icon: LucideIcon; label: string };

function IconButton({ icon: Icon, label, ...button }: IconButtonProps) {
  return (
    <Button variant="quiet" aria-label={label} title={label} className="w-8 px-0!" {...button}>
      <Icon aria-hidden size={15} />
    </Button>
  );
}

/** Add a file, and rename or delete the open one. */
export function FileActions() {
  const store = useWorkbenchStore();
  const path = useWorkbench(shownPath);
  const locked = useWorkbench((state) => !state.ready || state.comparison !== undefined);

  function add(name: string): string | void {
    const { files, edit, openSource } = store.getState();
    const paths = Object.keys(files);
    if (paths.length >= MAX_PROJECT_FILES) return `A project can hold ${MAX_PROJECT_FILES} files.`;
    const fault = whyNotPath(name, paths);
    if (fault) return fault;
    edit(name, '');
    openSource(name);
  }

  function rename(name: string): string | void {
    const { files, replaceFiles, openSource } = store.getState();
    const fault = whyNotPath(name, Object.keys(withoutFile(files, path!)));
    if (fault) return fault;
    replaceFiles(withRenamedFile(files, path!, name));
    openSource(name);
  }

  function remove() {
    const { files, replaceFiles } = store.getState();
    replaceFiles(withoutFile(files, path!), `Deleted ${path}`);
  }

  return (
    <div className="ml-1 flex">
      <NamePopover
        label="File name"
        action="Add"
        onSubmit={add}
        trigger={<IconButton icon={Plus} label="Add file" disabled={locked} />}
      />
      <NamePopover
        label="File name"
        action="Rename"
        initial={path}
        onSubmit={rename}
        trigger={<IconButton icon={Pencil} label="Rename file" disabled={locked || !path} />}
      />
      <IconButton icon={Trash2} label="Delete file" disabled={locked || !path} onClick={remove} />
    </div>
  );
}
