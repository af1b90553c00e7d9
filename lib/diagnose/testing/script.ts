import { HOST, pipeId, type EventBody, type Stdio, type StreamName } from '@/lib/trace/events';
import { NATURAL_READS } from '@/lib/trace/read-condition';
import { Trace, type TraceHeader } from '@/lib/trace/trace';
import { diagnose } from '../diagnose';

export const line = (message: object): string =>
  `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`;
export const PING = line({ id: 1, method: 'ping' });
export const OK = line({ id: 1, result: {} });

export const bare = (text: string) => text.trimEnd();
export const pretty = (text: string) => `${JSON.stringify(JSON.parse(text), null, 2)}\n`;
export const header = (text: string) => `Content-Length: ${bare(text).length}\r\n\r\n${bare(text)}`;

export function pipesOf(owner: string): Stdio {
  const piped = (stream: StreamName) => ({ mode: 'pipe' as const, pipe: pipeId(owner, stream) });
  return { stdin: piped('stdin'), stdout: piped('stdout'), stderr: piped('stderr') };
}

/** Builds a trace step by step, for tests. Steps apply to the server that was started last. */
export class Script {
  readonly trace: Trace;
  server = '';
  #time = 0;
  #servers = 0;

  constructor(source: TraceHeader['source'] = 'record') {
    this.trace = new Trace({ source, reads: NATURAL_READS });
    this.add({
      type: 'spawn',
      process: HOST,
      pid: 1,
      command: 'node',
      args: [],
      stdio: pipesOf(HOST),
    });
    this.spawn();
  }

  add(event: EventBody): this {
    this.trace.append({ ...event, time: this.#time });
    return this;
  }

  wait(ms: number): this {
    this.#time += ms;
    return this;
  }

  spawn(process = `1.${(this.#servers += 1)}`, stdio = pipesOf(process)): this {
    const parent = process.slice(0, process.lastIndexOf('.'));
    if (parent === HOST) this.server = process;
    return this.add({
      type: 'spawn',
      process,
      parent,
      pid: 2,
      command: 'node',
      args: ['s.js'],
      stdio,
    });
  }

  /** Each chunk is one write. */
  write(stream: StreamName, ...chunks: (string | Uint8Array)[]): this {
    const process = stream === 'stdin' ? HOST : this.server;
    for (const chunk of chunks) {
      this.add({
        type: 'write',
        process,
        pipe: pipeId(this.server, stream),
        bytes: Buffer.from(chunk),
      });
    }
    return this;
  }

  read(stream: StreamName, text: string, unheard?: true): this {
    const process = stream === 'stdin' ? this.server : HOST;
    const read = { process, pipe: pipeId(this.server, stream), bytes: Buffer.from(text) };
    return this.add({ type: 'read', ...read, ...(unheard && { unheard }) });
  }

  closeStdin(): this {
    return this.add({ type: 'end', process: HOST, pipe: pipeId(this.server, 'stdin') });
  }

  eof(): this {
    return this.add({ type: 'eof', process: HOST, pipe: pipeId(this.server, 'stdout') });
  }

  exit(code: number | null = 0, signal: string | null = null, process = this.server): this {
    return this.add({ type: 'exit', process, code, signal });
  }

  kill(signal = 'SIGTERM'): this {
    return this.add({ type: 'signal', process: this.server, signal, sender: HOST })
      .eof()
      .exit(null, signal);
  }

  /** A clean shutdown. */
  finish(): this {
    return this.closeStdin().eof().exit();
  }

  stop(limit?: 'time'): this {
    return this.add({ type: 'stop', process: HOST, limit });
  }

  codes(ended = true): string[] {
    return diagnose(this.trace, { ended }).map(({ code }) => code);
  }
}
