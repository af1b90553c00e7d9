import type { ProjectFiles } from '@/lib/project/files';

/** All that is compared: what the host printed on stdout, and how it ended. */
export interface ProgramResult {
  stdout: string;
  /** The exit code, or the name of the signal that ended the host. */
  exit: number | string;
}

export interface ProgramSource {
  /** The topic and the name, such as "pipes/echo". */
  id: string;
  topic: string;
  name: string;
  /** One sentence, in which backticks mark code. */
  description: string;
  files: ProjectFiles;
  /** The result shows where or when reads end, so a read condition would rightly change it. */
  needsNaturalReads: boolean;
}

/** Plain JSON, so that a page can be given it at build time. */
export interface Program extends ProgramSource {
  /** Recorded from plain Node. */
  expected: ProgramResult;
}

export const PROGRAM_TIME_LIMIT_MS = 20_000;

export const usesTypeScript = ({ files }: ProgramSource): boolean =>
  Object.keys(files).some((path) => /\.m?ts$/.test(path));
