import type { Truncation } from './limits';
import type { TraceHeader } from './trace';

// A trace file is JSON lines: an opening line, one line per event, and a closing line. The closing
// line is how a reader tells a whole file from one that was cut off between two events.

export const TRACE_FORMAT = 'stdio-lab-trace';
export const TRACE_VERSION = 1;
export const CLOSING_TYPE = 'end-of-trace';

export const openingLine = (header: TraceHeader): string =>
  `${JSON.stringify({ format: TRACE_FORMAT, version: TRACE_VERSION, ...header })}\n`;

export const closingLine = (truncated: Truncation | undefined): string =>
  `${JSON.stringify({ type: CLOSING_TYPE, truncated })}\n`;
