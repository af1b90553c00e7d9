'use client';

import { Button } from '@/components/ui/button';
import { writeBackup } from '@/lib/store/backup';
import { savedWork } from '@/lib/store/saved-work';
import { download } from './download';
import { useStorageProblem } from './use-saved';

const CAUSES = {
  blocked: 'This browser is blocking storage for the site',
  full: "This browser's storage is full",
};

export async function downloadBackup(): Promise<void> {
  const day = new Date().toISOString().slice(0, 10);
  download(`stdio-lab-backup-${day}.json`, await writeBackup(savedWork()), 'application/json');
}

/** Shows only while work cannot be saved. */
export function StorageAlert() {
  const problem = useStorageProblem();
  if (!problem) return null;
  return (
    <div role="alert" className="flex flex-wrap items-center gap-2 bg-warn-soft px-4 py-2 text-sm">
      <p className="min-w-48 flex-1">
        <strong>Your work is not being saved.</strong> {CAUSES[problem]}, so changes last only until
        you reload or close this tab.
      </p>
      <Button onClick={downloadBackup}>Download my work</Button>
    </div>
  );
}
