import { spawn, type ChildProcess } from 'node:child_process';
import type { Relay } from './relay';

// Two things have to happen after the recorder is gone, so small processes of their own do them.

/** SIGKILL cannot be caught and passed on. This sends it to the server if the recorder vanishes. */
export function killWithRecorder(server: ChildProcess): void {
  if (process.platform === 'win32') return;
  const watcher = spawn('/bin/sh', ['-c', `read _ || kill -9 ${server.pid}`], {
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  watcher.on('error', () => {});
  server.once('exit', () => watcher.kill('SIGKILL'));
}

// Its stdin ends when the recorder exits, which is after the recorder's last write.
const COPY_PROGRAM = `
  const stop = () => process.exit();
  const source = new (require('node:net').Socket)({ fd: 3, writable: false }).on('error', stop);
  process.stdin.resume().on('end', () => source.pipe(process.stdout.on('error', stop)));
`;

/**
 * Leaves a pipe that outlives the server to a process that copies it until EOF. The host then sees
 * the exit now and the EOF later, as it would with no recorder.
 */
export function handOver({ source, sink }: Relay): void {
  // What Node has read already leaves through the relay's own listener.
  source.pause().read();
  const copier = spawn(process.execPath, ['-e', COPY_PROGRAM], {
    stdio: ['pipe', sink, 'ignore', source],
  });
  copier.on('error', () => {});
  source.destroy();
}
