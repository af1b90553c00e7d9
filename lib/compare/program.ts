import type { ProjectFiles } from '@/lib/project/files';

export const TRANSPORTS = [
  { id: 'stdio', name: 'stdio', revision: '2026-07-28' },
  { id: 'http-sse', name: 'HTTP+SSE', revision: '2024-11-05' },
  { id: 'streamable-http', name: 'Streamable HTTP', revision: '2026-07-28' },
] as const;

export type Transport = (typeof TRANSPORTS)[number];

/** The most that the three runs of any event start between them. */
export const MOST_PROCESSES = 10;

/** The program of content/compare, with its plan.ts set to one transport and one event. */
export const stage = (program: ProjectFiles, transport: string, event: string): ProjectFiles => ({
  ...program,
  'plan.ts': program['plan.ts']!.replace("= 'stdio'", `= '${transport}'`).replace(
    "= 'calls'",
    `= '${event}'`,
  ),
});
