import { DIAGNOSES } from '@/lib/diagnose/catalog';
import { diagnose, type Diagnosis } from '@/lib/diagnose/diagnose';
import { TRUNCATION_MESSAGES } from '@/lib/trace/limits';
import type { Trace } from '@/lib/trace/trace';
import { formatNumber, formatRange, formatTime } from '@/lib/trace/views/format';
import { conversationJson, conversationRows } from './conversation';
import { jsonLines, labelled, paint, print } from './terminal';

export interface ReportOptions {
  json?: boolean;
  full?: boolean;
}

function* diagnosisRows(trace: Trace, { code, count, detail, at, range }: Diagnosis) {
  const { title, cause, fix, lesson } = DIAGNOSES[code];
  const times = count > 1 ? ` (${formatNumber(count)} times)` : '';
  const bytes = range ? `, ${formatRange(range)} of ${trace.pipes.get(range.pipe)?.stream}` : '';
  yield `${paint(['bold', 'red'], code)}  ${paint('bold', title)}${times}`;
  yield* labelled('Seen', detail);
  yield* labelled('Where', `At ${formatTime(trace.events[at]!.time)}${bytes}`);
  yield* labelled('Cause', cause);
  yield* labelled('Fix', fix);
  yield* labelled('Lesson', `/learn/${lesson}`);
  yield '';
}

function* textReport(trace: Trace, diagnoses: Diagnosis[], full?: boolean) {
  yield* conversationRows(trace, full);
  yield '';
  for (const diagnosis of diagnoses) yield* diagnosisRows(trace, diagnosis);
  if (trace.truncated) yield TRUNCATION_MESSAGES[trace.truncated];
  yield `${diagnoses.length || 'No'} ${diagnoses.length === 1 ? 'diagnosis' : 'diagnoses'}.`;
}

/** Prints a trace's conversation and diagnoses. `extra` joins the JSON. True if there are none. */
export async function report(trace: Trace, options: ReportOptions, extra = {}): Promise<boolean> {
  const diagnoses = diagnose(trace, { ended: true });
  await print(
    options.json
      ? jsonLines({
          ...trace.header,
          ...extra,
          truncated: trace.truncated ?? null,
          diagnoses: diagnoses.map((found) => ({ ...found, ...DIAGNOSES[found.code] })),
          conversation: conversationJson(trace),
        })
      : textReport(trace, diagnoses, options.full),
  );
  return diagnoses.length === 0;
}
