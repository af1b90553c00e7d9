import { diagnose } from '@/lib/diagnose/diagnose';
import { unpackEvents, type EventBatch } from '@/lib/trace/event-batch';
import { Trace, type TraceHeader } from '@/lib/trace/trace';

/** They come in this order, and the last is answered with the diagnoses. */
export type DiagnoseMessage =
  | { type: 'begin'; header: TraceHeader }
  | { type: 'events'; batch: EventBatch }
  | { type: 'diagnose'; truncated: Trace['truncated']; ended: boolean };

let trace: Trace;

self.onmessage = ({ data }: MessageEvent<DiagnoseMessage>) => {
  switch (data.type) {
    case 'begin':
      trace = new Trace(data.header);
      return;
    case 'events':
      for (const event of unpackEvents(data.batch)) trace.append(event);
      return;
    case 'diagnose':
      trace.truncated = data.truncated;
      self.postMessage(diagnose(trace, { ended: data.ended }));
  }
};
