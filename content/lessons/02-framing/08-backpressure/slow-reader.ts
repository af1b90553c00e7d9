import type * as Stream from 'node:stream';
import type { Peer } from '@/lib/grade/kit';

export interface Sender {
  sendAll(stream: Stream.Writable, messages: Iterable<unknown>): Promise<void>;
}

export interface Plan {
  messages: unknown[];
  highWaterMark: number;
  /** The stream fails instead of taking the first line. */
  fails?: boolean;
}

export interface Outcome {
  ending: 'resolved' | 'rejected' | 'still waiting';
  error?: string;
  /** How many writes were made while the queue was already at the mark. */
  writesWhenFull: number;
  /** How many messages had been taken by the time the reader woke up. */
  takenEarly: number;
  linesWhenSettled: number;
  isOpen: boolean;
}

/**
 * Runs sendAll on a stream whose reader is late. How much a real pipe holds
 * depends on the machine, while this one fills at an exact point.
 */
export function sendToSlowReader(
  {
    sender,
    stream,
    process,
    report,
  }: Peer<{ sender: Sender; stream: typeof Stream }>,
  { messages, highWaterMark, fails }: Plan,
) {
  const seen = {
    ending: 'still waiting',
    writesWhenFull: 0,
    takenEarly: 0,
    linesWhenSettled: 0,
  };
  let isAwake = false;
  let lines = 0;

  const sink = new stream.Writable({
    highWaterMark,
    write(_chunk, _encoding, done) {
      if (isAwake) return void setImmediate(done);
      setTimeout(() => {
        isAwake = true;
        done(fails ? new Error('write EPIPE') : null);
      }, 50);
    },
  });
  sink.on('error', () => {});

  const write = sink.write.bind(sink) as (...args: unknown[]) => boolean;
  sink.write = (...args: unknown[]) => {
    if (sink.writableLength >= highWaterMark) seen.writesWhenFull += 1;
    lines += String(args[0]).split('\n').length - 1;
    return write(...args);
  };

  function* take() {
    for (const message of messages) {
      if (!isAwake) seen.takenEarly += 1;
      yield message;
    }
  }

  // Once nothing is left to happen, a promise that is still open always will be.
  process.once('beforeExit', () =>
    report('outcome', { ...seen, isOpen: !sink.writableEnded }),
  );
  sender.sendAll(sink, take()).then(
    () => Object.assign(seen, { ending: 'resolved', linesWhenSettled: lines }),
    (error) =>
      Object.assign(seen, { ending: 'rejected', error: String(error) }),
  );
}
