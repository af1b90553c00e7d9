import { HOST, pipeId, type ProcessId, type StreamName } from '@/lib/trace/events';
import { messageOf, type JsonObject, type RequestId } from '@/lib/trace/message';
import type { Moment } from '@/lib/trace/moment';
import { decodeText, lineText, pipeText } from '@/lib/trace/text';
import type { ProcessRecord, Trace } from '@/lib/trace/trace';
import { matches, show } from './match';
import { REPORT_LINE } from './peers/program';
import { Verdict } from './verdict';

/** The host's first child. */
export const SERVER: ProcessId = `${HOST}.1`;

/** What to tell the learner. Values that are not text are shown as JSON. */
export interface Complaint {
  summary: string;
  /** By default, all that the scripted peer wrote. */
  sent?: unknown;
  expected?: unknown;
  seen?: unknown;
  /** By default, the crash if there was one, or else the end of the run. */
  jump?: Moment;
}

/** The trace of a scenario, with the questions that checks ask of it and the ways to fail it. */
export class PlayedRun {
  readonly trace: Trace;
  #peerStream: StreamName | undefined;
  #reports: { name: string; json: string }[] = [];
  #scanned = 0;

  constructor(trace: Trace, peerStream?: StreamName) {
    this.trace = trace;
    this.#peerStream = peerStream;
  }

  get host(): ProcessRecord | undefined {
    return this.trace.processes.get(HOST);
  }

  get server(): ProcessRecord | undefined {
    return this.trace.processes.get(SERVER);
  }

  /** The lines that the host printed on its own stdout. */
  get output(): string[] {
    return this.lines('stdout', HOST);
  }

  pipe(stream: StreamName, owner = SERVER) {
    return this.trace.pipes.get(pipeId(owner, stream));
  }

  text(stream: StreamName, owner = SERVER): string {
    return pipeText(this.pipe(stream, owner));
  }

  lines(stream: StreamName, owner = SERVER): string[] {
    return this.pipe(stream, owner)?.lines.map(lineText) ?? [];
  }

  /** The whole lines of a stream that are JSON-RPC messages. */
  messages(stream: StreamName, owner = SERVER): JsonObject[] {
    return (this.pipe(stream, owner)?.lines ?? []).flatMap((line) => {
      const message = messageOf(line);
      const isStray = message.kind === 'not-json' || message.kind === 'not-json-rpc';
      return isStray || !line.terminated ? [] : [message.json];
    });
  }

  reply(id: RequestId | null, owner = SERVER): JsonObject | undefined {
    return this.messages('stdout', owner).find((json) => json.id === id && !('method' in json));
  }

  /** The values that peers passed to `report` under this name, in order. */
  reports<Value = unknown>(name: string): Value[] {
    for (const event of this.trace.events.slice(this.#scanned)) {
      if (event.type !== 'write' || !event.pipe.endsWith(':stderr')) continue;
      for (const [, name = '', json = ''] of decodeText(event.bytes).matchAll(REPORT_LINE)) {
        this.#reports.push({ name, json });
      }
    }
    this.#scanned = this.trace.events.length;
    return this.#reports.filter((each) => each.name === name).map(({ json }) => JSON.parse(json));
  }

  /** Fails the check. A crash is named too, since it is most often the cause. */
  fail({ summary, jump, ...values }: Complaint): never {
    const { trace } = this;
    const crash = [this.host, ...trace.servers].find((process) => process?.uncaught)?.uncaught;
    const who = crash?.process === HOST ? 'host' : 'server';
    const peerLines = this.#peerStream ? this.lines(this.#peerStream) : [];
    const sent = values.sent ?? (peerLines.length > 0 ? peerLines : undefined);
    throw new Verdict({
      summary: crash
        ? `${summary} The ${who} crashed with ${crash.name}: ${show(crash.message)}`
        : summary,
      sent: sent === undefined ? undefined : show(sent),
      expected: 'expected' in values ? show(values.expected) : undefined,
      seen: 'seen' in values ? show(values.seen) : undefined,
      trace,
      jump: jump ?? { at: crash?.at ?? trace.events.length - 1 },
    });
  }

  /** Fails unless `seen` fits the pattern in `expected`. See `matches`. */
  expect(seen: unknown, expected: unknown, complaint: string | Complaint): void {
    if (matches(seen, expected)) return;
    const details = typeof complaint === 'string' ? { summary: complaint } : complaint;
    this.fail({ expected, seen, ...details });
  }

  /** Fails unless the server answered the request with something that fits the pattern. */
  expectReply(id: RequestId | null, expected: JsonObject): void {
    const reply = this.reply(id);
    const request = `request ${JSON.stringify(id)}`;
    const line = this.pipe('stdout')?.lines.find((each) => {
      const message = messageOf(each);
      return 'json' in message && message.json === reply;
    });
    this.expect(reply, expected, {
      summary: reply
        ? `The reply to ${request} is wrong.`
        : `The server never answered ${request}.`,
      seen: reply ?? this.lines('stdout'),
      jump: line && { line: line.index + 1, stream: 'stdout' },
    });
  }

  /** Fails unless the stream holds whole JSON-RPC lines and nothing else. */
  expectOnlyMessages(stream: 'stdin' | 'stdout'): void {
    for (const line of this.pipe(stream)?.lines ?? []) {
      const isStray = messageOf(line).kind.startsWith('not-');
      if (!isStray && line.terminated) continue;
      const fault = isStray ? 'is not a JSON-RPC message' : 'has no newline at its end';
      this.fail({
        summary: `Line ${line.index + 1} of the server's ${stream} ${fault}.`,
        expected: 'One JSON-RPC message on each line, and nothing else',
        seen: lineText(line) || '(an empty line)',
        jump: { line: line.index + 1, stream },
      });
    }
  }

  /** Fails if an error that nothing caught ended the process. */
  expectNoCrash(process: ProcessId): void {
    const crash = this.trace.processes.get(process)?.uncaught;
    if (crash) this.fail({ summary: 'Nothing caught an error.', seen: crash.stack });
  }
}
