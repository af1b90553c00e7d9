import { writeFileSync } from 'node:fs';
import { encodeEventLine } from '@/lib/trace/event-line';
import type { EventBody } from '@/lib/trace/events';
import { closingLine, openingLine } from '@/lib/trace/file-format';
import { TRUNCATION_MESSAGES, TraceBudget } from '@/lib/trace/limits';
import { NATURAL_READS } from '@/lib/trace/read-condition';
import { systemReason } from '../exit';
import { createPrivateFile } from '../private-file';

export const warn = (message: string): void => void process.stderr.write(`stdio-lab: ${message}\n`);

/**
 * A trace file being written. Each event is on disk before `add` returns, so a kill loses none.
 * Nothing here throws: when recording fails or is full, it says so once and the rest goes on.
 */
export class Recording {
  #path: string;
  #file: number | undefined;
  #budget = new TraceBudget();
  #startedAt = performance.now();

  constructor(path: string) {
    this.#path = path;
    try {
      this.#file = createPrivateFile(path);
    } catch (error) {
      this.#giveUp(error);
    }
    this.#write(openingLine({ source: 'record', reads: NATURAL_READS }));
  }

  add(event: EventBody): void {
    if (this.#file === undefined) return;
    if (this.#budget.admit('bytes' in event ? event.bytes.length : 0)) {
      this.#write(encodeEventLine({ ...event, time: performance.now() - this.#startedAt }));
    } else {
      warn(TRUNCATION_MESSAGES[this.#budget.exceeded!]);
      this.close();
    }
  }

  close(): void {
    this.#write(closingLine(this.#budget.exceeded));
    this.#file = undefined;
  }

  #write(line: string): void {
    try {
      if (this.#file !== undefined) writeFileSync(this.#file, line);
    } catch (error) {
      this.#giveUp(error);
    }
  }

  #giveUp(error: unknown): void {
    this.#file = undefined;
    warn(`Cannot record to ${this.#path}: ${systemReason(error)}. The server runs on, unrecorded.`);
  }
}
