import { HOST, STREAM_NAMES, pipeId } from './events';
import type { EventBody, ProcessId, Stdio, StdioMode, StreamName } from './events';
import type { Pipe } from './pipe';
import { Trace, type TraceHeader } from './trace';

type Data = string | Uint8Array | number[];
const SERVER = '1.1';

export const toBytes = (data: Data): Uint8Array =>
  typeof data === 'string' ? new TextEncoder().encode(data) : Uint8Array.from(data);

export const rpc = (members: object): string =>
  `${JSON.stringify({ jsonrpc: '2.0', ...members })}\n`;

/** For unit tests: a trace that is written event by event. It starts with a running host. */
export class TestTrace extends Trace {
  #now: () => number;

  /** With no clock given, each event comes 1 ms after the last. */
  constructor(source: TraceHeader['source'] = 'node', now?: () => number) {
    super({ source, reads: { kind: 'natural' } });
    this.#now = now ?? (() => this.events.length);
    this.spawn(HOST);
  }

  add(body: EventBody): this {
    this.append({ ...body, time: this.#now() });
    return this;
  }

  spawn(process = SERVER, modes: Partial<Record<StreamName, StdioMode>> = {}, command = 'node') {
    const parent = process === HOST ? undefined : process.slice(0, process.lastIndexOf('.'));
    const bindings = STREAM_NAMES.map((stream) => {
      const mode = modes[stream] ?? 'pipe';
      return [stream, { mode, pipe: pipeId((mode === 'inherit' && parent) || process, stream) }];
    });
    const stdio = Object.fromEntries(bindings) as Stdio;
    const args = [parent ? 'server.ts' : 'host.ts'];
    const pid = 100 + this.processes.size;
    return this.add({ type: 'spawn', process, parent, pid, command, args, stdio });
  }

  pipe(stream: StreamName, owner: ProcessId = SERVER): Pipe {
    return this.pipes.get(pipeId(owner, stream)) as Pipe;
  }

  write(stream: StreamName, data: Data, owner?: ProcessId, writer?: ProcessId): this {
    const pipe = this.pipe(stream, owner);
    const process = writer ?? this.writerOf(pipe);
    return this.add({ type: 'write', process, pipe: pipe.id, bytes: toBytes(data) });
  }

  read(stream: StreamName, data: Data, owner?: ProcessId): this {
    const pipe = this.pipe(stream, owner);
    const process = this.readerOf(pipe);
    return this.add({ type: 'read', process, pipe: pipe.id, bytes: toBytes(data) });
  }

  /** One write, which is then read in pieces that end at the given offsets. */
  send(stream: StreamName, data: Data, cuts: number[] = []): this {
    const bytes = toBytes(data);
    this.write(stream, bytes);
    [0, ...cuts].forEach((start, index) => this.read(stream, bytes.subarray(start, cuts[index])));
    return this;
  }

  eof(stream: StreamName, owner?: ProcessId): this {
    const pipe = this.pipe(stream, owner);
    return this.add({ type: 'eof', process: this.readerOf(pipe), pipe: pipe.id });
  }

  exit(process = SERVER, code: number | null = 0, signal: string | null = null): this {
    return this.add({ type: 'exit', process, code, signal });
  }
}
