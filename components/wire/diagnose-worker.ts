import { diagnose } from '@/lib/diagnose/diagnose';
import { readTraceFile } from '@/lib/trace/file';

export interface DiagnoseRequest {
  file: Blob;
  ended: boolean;
}

self.onmessage = ({ data: { file, ended } }: MessageEvent<DiagnoseRequest>) => {
  readTraceFile(file)
    .then((trace) => self.postMessage(diagnose(trace, { ended })))
    .catch(reportError);
};
