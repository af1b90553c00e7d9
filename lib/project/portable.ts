import type { ReadCondition } from '@/lib/trace/read-condition';
import type { ProjectFiles } from './files';

/** What a share link or a zip carries. */
export interface PortableProject {
  name: string;
  files: ProjectFiles;
  reads: ReadCondition;
}

export const MAX_NAME_LENGTH = 80;
