import type { ProjectFiles } from '@/lib/project/files';

/** Shared by the static code and Monaco, so that nothing moves when one replaces the other. */
export const METRICS = { fontSize: 13, lineHeight: 20, gutter: 56, padding: 10 };

export interface EditorView {
  /** The learner's files. They keep their undo history while a demonstration is on show. */
  own: ProjectFiles;
  demo?: ProjectFiles;
  comparison?: ProjectFiles;
  path: string | undefined;
  /** Why the file cannot be edited. */
  readOnly?: string;
}

export interface EditorHandle {
  show(view: EditorView): void;
  reveal(line: number): void;
  dispose(): void;
}

/** What the separately bundled editor exports. */
export type MountEditor = (
  element: HTMLElement,
  onEdit: (path: string, text: string) => void,
) => EditorHandle;
