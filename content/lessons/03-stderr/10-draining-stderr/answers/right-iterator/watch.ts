import type { ChildProcessWithoutNullStreams as Server } from 'node:child_process';
import { once } from 'node:events';

export async function watchServer(server: Server) {
  const exited = once(server, 'exit');
  const decoder = new TextDecoder();
  let log = '';
  for await (const chunk of server.stderr) {
    log += decoder.decode(chunk, { stream: true });
    if (log.length > 2000) log = log.substring(log.length - 2000);
  }
  const [code, signal] = await exited;
  return { failed: signal !== null || code > 0, log };
}
