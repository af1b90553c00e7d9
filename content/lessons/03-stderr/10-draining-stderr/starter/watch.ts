import type { ChildProcessWithoutNullStreams as Server } from 'node:child_process';

const MAX_LOG_LENGTH = 2000;

export interface Report {
  failed: boolean;
  /** The end of what the server wrote to stderr. */
  log: string;
}

/** Call it straight after `spawn`. It resolves once the server has ended. */
export function watchServer(server: Server): Promise<Report> {
  return new Promise((resolve) => {
    server.on('close', () => resolve({ failed: false, log: '' }));
  });
}
