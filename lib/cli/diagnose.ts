import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { MAX_TRACE_FILE_BYTES, assertTraceFileSize, readTraceFile } from '@/lib/trace/file';
import { EXIT, UsageError, isForTheUser, systemReason } from './exit';
import { report, type ReportOptions } from './report/report';

async function readBytes(path: string): Promise<Uint8Array> {
  assertTraceFileSize((await stat(path)).size);
  // A pipe reports no size, so the read has a limit of its own.
  const stream = createReadStream(path, { end: MAX_TRACE_FILE_BYTES, highWaterMark: 1024 * 1024 });
  return Buffer.concat(await stream.toArray());
}

export async function diagnoseFile(path: string, options: ReportOptions): Promise<void> {
  const bytes = await readBytes(path).catch((error) => {
    throw isForTheUser(error)
      ? error
      : new UsageError(`Cannot read ${path}: ${systemReason(error)}.`);
  });
  const isClean = await report(await readTraceFile(bytes), options);
  process.exitCode = isClean ? EXIT.clean : EXIT.faults;
}
