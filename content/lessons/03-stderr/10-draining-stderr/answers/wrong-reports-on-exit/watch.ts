import type { ChildProcessWithoutNullStreams as Server } from 'node:child_process';

const MAX_LOG_LENGTH = 2000;

export interface Report {
  failed: boolean;
  /** The end of what the server wrote to stderr. */
  log: string;
}

/** Call it straight after `spawn`. It resolves once the server has ended. */
export function watchServer(server: Server): Promise<Report> {
  let log = '';
  server.stderr.setEncoding('utf8');
  server.stderr.on('data', (text: string) => {
    log = (log + text).slice(-MAX_LOG_LENGTH);
  });

  return new Promise((resolve) => {
    server.on('exit', (code) => resolve({ failed: code !== 0, log }));
  });
}
