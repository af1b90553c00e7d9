import type { Engine } from '@/lib/engine/engine';
import { createNodeEngine } from '@/lib/engine/node/engine';
import { exitCodeOf } from './exit';
import { installedPath } from './installed-path';

const INTERRUPTS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Lends `use` an engine, and ends all of its processes afterwards. They are in a process group of
 * their own, out of reach of Ctrl+C, so that is caught here and passed on through `interrupted`.
 */
export async function withEngine<T>(
  use: (engine: Engine, interrupted: AbortSignal) => Promise<T>,
): Promise<T> {
  const controller = new AbortController();
  function interrupt(signal: NodeJS.Signals): void {
    process.exitCode = exitCodeOf(signal);
    controller.abort();
  }
  for (const signal of INTERRUPTS) process.on(signal, interrupt);

  const engine = createNodeEngine({ runtimeFolder: installedPath('dist/runtime') });
  try {
    return await use(engine, controller.signal);
  } finally {
    await engine.dispose();
    for (const signal of INTERRUPTS) process.off(signal, interrupt);
  }
}
