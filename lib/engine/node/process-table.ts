import { readFileSync } from 'node:fs';
import {
  HOST,
  type EventBody,
  type PipeId,
  type ProcessId,
  type TraceEvent,
} from '@/lib/trace/events';

interface Entry {
  id: ProcessId;
  pid: number;
  parent: ProcessId | undefined;
  stderr: PipeId;
  code?: number;
  lastSignal?: string;
}

/** What the supervisor knows of a run's processes, learned from their events. */
export class ProcessTable {
  #live = new Map<ProcessId, Entry>();
  #everSpawned = new Set<ProcessId>();
  #early: TraceEvent[] = [];
  #unseenWriters = new Map<PipeId, ProcessId>();

  get isEmpty(): boolean {
    return this.#live.size === 0;
  }

  pidOf(id: ProcessId): number | undefined {
    return this.#live.get(id)?.pid;
  }

  /** A negative pid names a process group, which is known here by its leader. */
  idOf(pid: number): ProcessId | undefined {
    return [...this.#live.values()].find((entry) => entry.pid === Math.abs(pid))?.id;
  }

  /** The likeliest source of bytes that no tap saw: whoever last crashed on the pipe or joined it. */
  unseenWriterOf(pipe: PipeId): ProcessId {
    // A child can crash before its parent has reported the spawn, and with it the child's pipes.
    const crashedEarly = this.#early.findLast(({ type }) => type === 'uncaught')?.process;
    return crashedEarly ?? this.#unseenWriters.get(pipe) ?? HOST;
  }

  /**
   * Adds an event to `ordered`. On a busy machine a child can report before its parent has reported
   * the spawn, and such events are held back until then.
   */
  admit(event: TraceEvent, ordered: TraceEvent[]): void {
    const startsProcess = event.type === 'spawn' || event.type === 'spawn-error';
    const actor = startsProcess ? event.parent : event.process;
    if (actor !== undefined && !this.#everSpawned.has(actor)) return void this.#early.push(event);
    this.#observe(event);
    ordered.push(event);
    if (startsProcess) for (const held of this.#early.splice(0)) this.admit(held, ordered);
  }

  #observe(event: EventBody): void {
    const id = event.process;
    const entry = this.#live.get(id);
    if (event.type === 'spawn') {
      const { stdout, stderr } = event.stdio;
      this.#everSpawned.add(id);
      this.#live.set(id, { id, pid: event.pid, parent: event.parent, stderr: stderr.pipe });
      this.#unseenWriters.set(stdout.pipe, id).set(stderr.pipe, id);
    } else if (event.type === 'exit') this.#live.delete(id);
    else if (event.type === 'signal' && entry) entry.lastSignal = event.signal;
    else if (event.type === 'uncaught' && entry) this.#unseenWriters.set(entry.stderr, id);
  }

  noteExitCode(id: ProcessId, code: number): void {
    const entry = this.#live.get(id);
    if (entry) entry.code = code;
  }

  /** Processes that have ended with no parent left to report it. */
  deadOrphans(): ProcessId[] {
    return [...this.#live.values()]
      .filter(({ parent, pid }) => parent && !this.#live.has(parent) && !isAlive(pid))
      .map(({ id }) => id);
  }

  exitOfOrphan(id: ProcessId): EventBody | undefined {
    const entry = this.#live.get(id);
    if (!entry) return undefined;
    const signal = entry.code === undefined ? (entry.lastSignal ?? 'SIGKILL') : null;
    return { type: 'exit', process: id, code: entry.code ?? null, signal };
  }

  /** Returns false once there is nothing left to kill. */
  killAll(): boolean {
    const survivors = [...this.#live.values()].filter(({ pid }) => isAlive(pid));
    for (const { pid } of survivors) {
      sendSignal(-pid, 'SIGKILL');
      sendSignal(pid, 'SIGKILL');
    }
    return survivors.length > 0;
  }
}

/** Returns false if there is no such process. */
export function sendSignal(pid: number, signal: string | 0): boolean {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}

function isAlive(pid: number): boolean {
  if (!sendSignal(pid, 0)) return false;
  // In a container nothing may reap an orphan, and a zombie still accepts signals.
  try {
    return !/\) Z [^)]*$/.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return true;
  }
}
