import { loop } from '../runtime/event-loop';

/** What readable-stream needs of `process`. Ours is built on streams, so it cannot have that one. */
const streamProcess = {
  nextTick(callback: (...args: unknown[]) => void, ...args: unknown[]): void {
    loop.nextTick(() => callback(...args));
  },
  // `pipe` never ends these two. They are filled in when they are opened.
  stdout: undefined as object | undefined,
  stderr: undefined as object | undefined,
};

export default streamProcess;
