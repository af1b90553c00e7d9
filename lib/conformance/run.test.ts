import { afterAll, expect, it } from 'vitest';
import type { Engine } from '@/lib/engine/engine';
import { createNodeEngine } from '@/lib/engine/node/engine';
import { runProgram, runPrograms } from './run';

const engine = createNodeEngine();
afterAll(() => engine.dispose());

const program = (code: string, stdout = 'a\n'): any => ({
  id: 'topic/name',
  files: { 'host.mjs': code },
  expected: { stdout, exit: 0 },
});
const ENDLESS = program(`console.log('a'); setInterval(() => {}, 1000);`);

it.each([
  [`console.log('a'); console.error('not compared');`, 'agrees', undefined],
  [`console.log('b');`, 'differs', 'Line 1: expected "a\\n", saw "b\\n".'],
  [`process.stdout.write('a');`, 'differs', 'Line 1: expected "a\\n", saw "a".'],
  [`console.log('a\\n');`, 'differs', 'Line 2: expected nothing, saw "\\n".'],
  [`console.log('a'); process.exitCode = 2;`, 'differs', 'Exit: expected 0, saw 2.'],
])('judges %s', async (code, status, summary) => {
  expect(await runProgram(engine, program(code))).toMatchObject({ status, summary });
});

it('fails a program that prints the right text but never ends', async () => {
  expect(await runProgram(engine, ENDLESS, { timeLimitMs: 100 })).toMatchObject({
    status: 'differs',
    summary: 'Stopped: the run passed its time limit.',
  });
});

it('gives no verdict on a run that was aborted', async () => {
  const controller = new AbortController();
  const verdict = runProgram(engine, ENDLESS, { signal: controller.signal });
  controller.abort('enough');
  await expect(verdict).rejects.toBe('enough');
});

it('goes no further once the engine has broken down', async () => {
  const broken: Engine = {
    ...engine,
    execute(_launch, listener) {
      queueMicrotask(() => listener.failed(new Error('No boot.')));
      return { control() {}, kill: async () => {} };
    },
  };
  const verdicts = [];
  for await (const verdict of runPrograms(broken, [ENDLESS, ENDLESS])) verdicts.push(verdict);
  expect(verdicts).toMatchObject([{ status: 'error', summary: 'No boot.' }]);
});
