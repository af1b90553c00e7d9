import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { assembleProject, listOverlays, type ProjectFolder } from '@/lib/course/project-folder';
import { listIncidentFolders, listLessonFolders } from '@/lib/course/project-folder';
import type { Engine } from '@/lib/engine/engine';
import type { Check, CheckResult } from '../check';
import { runChecks } from '../run-checks';
import type { Claims } from './claims';
import { PROOF_TIME_LIMIT_MS, provePage, resolves } from './prove-page';

/** One thing that must be true, on any engine. */
export interface Obligation {
  title: string;
  prove(engine: Engine): Promise<void>;
}

/** All that one lesson or incident promises. */
export interface Proof {
  /** "lesson/<slug>" or "incident/<slug>". */
  name: string;
  page: Obligation;
  exercise: Obligation[];
}

const seed = Number(process.env.PROOF_SEED ?? 1);

export function listProofs(): Proof[] {
  const folders = { lesson: listLessonFolders(), incident: listIncidentFolders() };
  return Object.entries(folders).flatMap(([kind, list]) =>
    list.map((folder) => ({
      name: `${kind}/${folder.slug}`,
      page: {
        title: 'its predictions and links hold',
        prove: async (engine) => provePage(engine, folder, await loadClaims(folder)),
      },
      exercise: existsSync(join(folder.path, 'checks.ts')) ? exerciseObligations(folder) : [],
    })),
  );
}

function exerciseObligations(folder: ProjectFolder): Obligation[] {
  const answers = listOverlays(folder).filter((overlay) => overlay.startsWith('answers/'));
  const right = answers.filter((overlay) => overlay.startsWith('answers/right-'));
  const wrong = answers.filter((overlay) => !right.includes(overlay));
  return [
    {
      title: 'it has another right answer and two wrong ones',
      async prove() {
        assert.ok(right.length >= 1, 'Add a folder answers/right-<name>.');
        assert.ok(wrong.length >= 2, 'Add two folders answers/wrong-<name>.');
        assert.deepEqual(
          Object.keys((await loadClaims(folder)).failures ?? {}).sort(),
          ['starter', ...wrong.map((overlay) => basename(overlay))].sort(),
        );
      },
    },
    ...['solution', ...right].map((overlay, index) => ({
      title: `${overlay} passes`,
      prove: (engine: Engine) => provePasses(engine, folder, overlay, seed + index),
    })),
    ...['starter', ...wrong].map((overlay) => ({
      title: `${overlay} fails for its stated reason`,
      prove: (engine: Engine) => proveFails(engine, folder, overlay),
    })),
  ];
}

const load = async (path: string) => (await import(pathToFileURL(path).href)).default;
const loadChecks = (folder: ProjectFolder): Promise<Check[]> =>
  load(join(folder.path, 'checks.ts'));
const loadClaims = (folder: ProjectFolder): Promise<Claims> => load(join(folder.path, 'claims.ts'));

const describeResult = ({ trace, jump, ...result }: CheckResult) =>
  Object.entries(result)
    .map(([key, value]) => `${key}: ${value}`)
    .join('\n');

async function provePasses(engine: Engine, folder: ProjectFolder, overlay: string, seed: number) {
  const checks = await loadChecks(folder);
  assert.ok(checks.length > 0, 'checks.ts has no checks.');
  await runChecks(engine, assembleProject(folder, overlay), checks, {
    seed,
    timeLimitMs: PROOF_TIME_LIMIT_MS,
    onResult: (result) => assert.ok(result.status === 'passed', describeResult(result)),
  });
}

async function proveFails(engine: Engine, folder: ProjectFolder, overlay: string) {
  const failure = (await loadClaims(folder)).failures?.[basename(overlay)];
  assert.ok(failure, `claims.ts does not say how ${overlay} fails.`);
  const check = (await loadChecks(folder)).find(({ name }) => name === failure.check);
  assert.ok(check, `There is no check named "${failure.check}".`);

  const [result] = await runChecks(engine, assembleProject(folder, overlay), [check], {
    seed,
    timeLimitMs: PROOF_TIME_LIMIT_MS,
  });
  assert.ok(result?.status === 'failed', `It should fail, but:\n${describeResult(result!)}`);
  assert.ok(
    failure.because.test(`${result.summary}\n${result.seen}`),
    `It should fail with ${failure.because}, but:\n${describeResult(result)}`,
  );
  assert.ok(resolves(result.trace!, result.jump!), 'The failure points at no event of its run.');
}
