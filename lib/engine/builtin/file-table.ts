/** A machine's files by absolute path. A folder is null. Every process holds a copy. */
export type FileTable = Map<string, Uint8Array | null>;

export type FileChange =
  | { type: 'write' | 'append'; path: string; bytes: Uint8Array }
  | { type: 'mkdir' | 'remove'; path: string };

export function applyFileChange(files: FileTable, change: FileChange): void {
  const { path } = change;
  if (!('bytes' in change)) {
    if (change.type === 'mkdir') files.set(path, null);
    else files.delete(path);
    return;
  }
  const before = (change.type === 'append' && files.get(path)) || new Uint8Array();
  const length = before.length + change.bytes.length;
  // Room to spare keeps a log file that grows line by line from being copied each time.
  const fits = length <= before.buffer.byteLength;
  const after = new Uint8Array(
    fits ? before.buffer : new ArrayBuffer(length + before.length),
    0,
    length,
  );
  if (!fits) after.set(before);
  after.set(change.bytes, before.length);
  files.set(path, after);
}
