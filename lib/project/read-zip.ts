import { strFromU8, strToU8, Unzip, UnzipInflate, unzipSync } from 'fflate';
import { MAX_PROJECT_BYTES, MAX_PROJECT_FILES, ProjectError } from './files';

/** Far above a project's limit, to leave room for a node_modules folder that is skipped. */
const MAX_ARCHIVE_BYTES = 64 * 1024 * 1024;
/** Room for what a download adds to a project, and for CRLF. The exact limit is applied later. */
const MAX_INFLATED_BYTES = 2 * MAX_PROJECT_BYTES;
const MAX_ENTRIES = MAX_PROJECT_FILES + 10;
const SLICE = 4096;

const CLUTTER =
  /(^|\/)(__MACOSX|node_modules|\.git|\.vscode|\.idea)\/|(^|\/)(\._[^/]*|\.DS_Store|Thumbs\.db|desktop\.ini|package-lock\.json)$|\/$/i;

export interface RawFile {
  path: string;
  bytes: Uint8Array;
}

export const isZip = (start: Uint8Array) => strFromU8(start.subarray(0, 4), true) === 'PK\x03\x04';

function pathOf(name: string): string {
  // macOS writes names in UTF-8 without saying so, and they arrive here as Latin-1.
  const asUtf8 = strFromU8(strToU8(name, true));
  const decoded = /[^\0-\xff]/.test(name) || asUtf8.includes('\ufffd') ? name : asUtf8;
  return decoded.replaceAll('\\', '/').replace(/^(\.\/)+/, '');
}

/** The size of each wanted entry by its name, from the archive's directory alone. */
function listEntries(archive: Uint8Array): Map<string, number> {
  const sizes = new Map<string, number>();
  unzipSync(archive, {
    filter({ name, originalSize }) {
      if (!CLUTTER.test(pathOf(name))) sizes.set(name, originalSize);
      return false;
    },
  });
  return sizes;
}

/** Streams, so that an entry which lies about its size is caught after a few kilobytes. */
function inflateEntries(archive: Uint8Array, sizes: Map<string, number>): RawFile[] {
  const files = new Map<string, RawFile>();
  const started = new Set<string>();
  const unzip = new Unzip((entry) => {
    const size = sizes.get(entry.name);
    if (size === undefined) return;
    if (started.has(entry.name)) throw new Error('An entry is there twice.');
    started.add(entry.name);
    const bytes = new Uint8Array(size);
    let length = 0;
    entry.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      bytes.set(chunk, length);
      length += chunk.length;
      if (isLast && length === size) files.set(entry.name, { path: pathOf(entry.name), bytes });
    };
    entry.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < archive.length && files.size < sizes.size; at += SLICE) {
    unzip.push(archive.subarray(at, at + SLICE), at + SLICE >= archive.length);
  }
  if (files.size < sizes.size) throw new Error('An entry is missing.');
  return [...files.values()];
}

/** The files of a zip, without the clutter that systems and tools add. */
export async function readZip(file: File): Promise<RawFile[]> {
  if (file.size > MAX_ARCHIVE_BYTES) {
    throw new ProjectError(`${file.name} is too large: a project can hold 2 MiB of source.`);
  }
  const archive = new Uint8Array(await file.arrayBuffer());
  try {
    const sizes = listEntries(archive);
    if (sizes.size > MAX_ENTRIES) {
      throw new ProjectError(
        `A project can hold ${MAX_PROJECT_FILES} files, and ${file.name} has ${sizes.size}.`,
      );
    }
    if ([...sizes.values()].reduce((sum, size) => sum + size, 0) > MAX_INFLATED_BYTES) {
      throw new ProjectError(
        `A project can hold 2 MiB of source, and ${file.name} unpacks to more.`,
      );
    }
    return inflateEntries(archive, sizes);
  } catch (cause) {
    if (cause instanceof ProjectError) throw cause;
    const message = `${file.name} cannot be unpacked: it is cut off, damaged or has a password.`;
    throw new ProjectError(message, { cause });
  }
}
