import { afterAll, it } from 'vitest';
import { createNodeEngine } from '@/lib/engine/node/engine';
import { listObligations } from '@/lib/grade/proof/obligations';

const engine = createNodeEngine();
afterAll(() => engine.dispose());

for (const { title, prove } of listObligations()) {
  it.concurrent(title, () => prove(engine), 120_000);
}
