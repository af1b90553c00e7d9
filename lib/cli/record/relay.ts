import { closeSync, openSync } from 'node:fs';
import { devNull } from 'node:os';
import type { Readable, Writable } from 'node:stream';

interface Observer {
  data(bytes: Buffer): void;
  ended(): void;
  failed(code: string): void;
}

/** Copies one stream to another, and stops reading for as long as the other side is not. */
export class Relay {
  readonly source: Readable;
  readonly sink: Writable;
  /** Resolves when nothing more will come from the source. */
  readonly done: Promise<void>;
  #allowance = 0;

  constructor(source: Readable, sink: Writable, observer: Observer) {
    this.source = source;
    this.sink = sink;
    this.done = new Promise((resolve) => source.once('close', resolve));

    source.on('data', (bytes: Buffer) => {
      observer.data(bytes);
      if (!sink.write(bytes) && sink.writableLength > this.#allowance) source.pause();
    });
    source.on('end', observer.ended);
    // A socket whose peer left with bytes unread reports a reset in place of EOF.
    source.on('error', observer.ended);
    sink.on('drain', () => source.resume());
    sink.on('error', (error: NodeJS.ErrnoException) => {
      if (source.destroyed) return;
      // Closing our end gives the real writer the EPIPE that it would have had.
      source.destroy();
      observer.failed(error.code ?? 'EPIPE');
    });
  }

  /** Reads what a writer left in the pipe even if the sink is slow, to learn whether EOF follows. */
  readAhead(): void {
    this.#allowance = this.sink.writableLength + 8 * 1024 * 1024;
    this.source.resume();
  }

  /** Resolves once all that was copied has left this process, or never will. */
  flushed(): Promise<unknown> {
    const { sink } = this;
    if (sink.writableLength === 0) return Promise.resolve();
    return new Promise((resolve) => sink.write('', resolve));
  }
}

/** Node never closes descriptors 0 to 2 itself. The null device keeps the number from being reused. */
export function closeDescriptor(descriptor: 0 | 1): void {
  closeSync(descriptor);
  openSync(devNull, 'r+');
}
