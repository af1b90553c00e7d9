import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { basename, join, relative, sep } from 'node:path';
import { parse } from 'yaml';
import type { ProjectFiles } from '@/lib/project/files';

export const CONTENT_DIR = join(process.cwd(), 'content');

/** A lesson or an incident: a page, a starter project, and overlays on that project. */
export interface ProjectFolder {
  /** The folder's name without its number. */
  slug: string;
  path: string;
  /** The path of its MDX file. */
  page: string;
  /** The folder that its supplied files come from. */
  suppliedDir: string;
}

export interface Project {
  /** The files that the learner edits. */
  starter: ProjectFiles;
  /** Finished files that come with the starter, read-only. */
  supplied: ProjectFiles;
}

/** The paths of the folders inside one, in name order. A missing folder holds none. */
export function listFolders(dir: string): string[] {
  if (!existsSync(dir)) return [];
  return readdirSync(dir, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => join(dir, entry.name))
    .sort();
}

const toFolder = (path: string, page: string, contentDir: string): ProjectFolder => ({
  slug: basename(path).replace(/^\d+-/, ''),
  path,
  page: join(path, page),
  suppliedDir: join(contentDir, 'supplied'),
});

/** In course order. */
export const listLessonFolders = (contentDir = CONTENT_DIR): ProjectFolder[] =>
  listFolders(join(contentDir, 'lessons'))
    .flatMap(listFolders)
    .map((path) => toFolder(path, 'lesson.mdx', contentDir));

export const listIncidentFolders = (contentDir = CONTENT_DIR): ProjectFolder[] =>
  listFolders(join(contentDir, 'incidents')).map((path) =>
    toFolder(path, 'incident.mdx', contentDir),
  );

/** Without a byte-order mark and with LF line ends, however the file was saved. */
export const readText = (path: string): string =>
  new TextDecoder().decode(readFileSync(path)).replaceAll('\r\n', '\n');

/** Blank lines stand in for the front matter, so the body's line numbers match the file's. */
export function readPage(path: string): { frontMatter: Record<string, unknown>; body: string } {
  const text = readText(path);
  const [block = '', yaml = ''] =
    /^---\n([^]*?)\n---$/m.exec(text.startsWith('---') ? text : '') ?? [];
  try {
    return {
      frontMatter: parse(yaml) ?? {},
      body: block.replace(/[^\n]/g, '') + text.slice(block.length),
    };
  } catch (cause) {
    throw new Error(`${path}: ${(cause as Error).message}`, { cause });
  }
}

/** Every file under a folder, by its path from there. A missing folder holds none. */
export function readFiles(dir: string): ProjectFiles {
  if (!existsSync(dir)) return {};
  const paths = readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
  return Object.fromEntries(
    paths.map((path) => [relative(dir, path).replaceAll(sep, '/'), readText(path)]),
  );
}

const SIBLING_IMPORT = /from '\.\/([^']+)'/g;

/** The named files and all that they import, but for those that the project has of its own. */
export function readSupplied(dir: string, wanted: Iterable<string>, own: ProjectFiles) {
  const supplied: Record<string, string> = {};
  const names = new Set(wanted);
  for (const name of names) {
    if (Object.hasOwn(own, name)) continue;
    const path = join(dir, name);
    if (!existsSync(path)) throw new Error(`there is no supplied file "${name}".`);
    supplied[name] = readText(path);
    for (const [, imported] of supplied[name].matchAll(SIBLING_IMPORT)) names.add(imported!);
  }
  return supplied;
}

/**
 * The starter, and the supplied files that the front matter names along with all that they import.
 * A starter file takes the place of a supplied file of the same name.
 */
export function readProject(folder: ProjectFolder): Project {
  const starter = readFiles(join(folder.path, 'starter'));
  const names = (readPage(folder.page).frontMatter.supplied ?? []) as string[];
  try {
    return { starter, supplied: readSupplied(folder.suppliedDir, names, starter) };
  } catch (cause) {
    throw new Error(`${folder.page}: ${(cause as Error).message}`, { cause });
  }
}

/** Such as "solution", "demos/joined" and "answers/wrong-last-line". */
export function listOverlays(folder: ProjectFolder): string[] {
  const inside = (kind: string) =>
    listFolders(join(folder.path, kind)).map((path) => `${kind}/${basename(path)}`);
  const solution = existsSync(join(folder.path, 'solution')) ? ['solution'] : [];
  return [...solution, ...inside('demos'), ...inside('answers')];
}

/** The overlay that a `demo` attribute names. */
export const overlayOfDemo = (demo: string): string =>
  demo === 'starter' || demo === 'solution' ? demo : `demos/${demo}`;

/** A project that can run: the supplied files, the starter, and an overlay on top. */
export function assembleProject(folder: ProjectFolder, overlay = 'starter'): ProjectFiles {
  const dir = join(folder.path, overlay);
  if (!existsSync(dir)) throw new Error(`${folder.path} has no folder "${overlay}".`);
  const { starter, supplied } = readProject(folder);
  return { ...supplied, ...starter, ...readFiles(dir) };
}
