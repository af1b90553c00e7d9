import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

/** Makes one item, or stops as soon as the signal is aborted. */
export async function prepare(item: string, signal: AbortSignal) {
  // The espresso machine has jammed, and will never finish.
  if (item === 'espresso') await once(signal, 'abort');
  await sleep(600, undefined, { signal });
}
