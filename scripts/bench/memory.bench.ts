import type { CDPSession, Page } from '@playwright/test';
import { listLessons } from '@/lib/course/outline';
import { awaitEditor, openSite, turnTo } from './browser';
import { residentMib } from './command';
import type { Benchmark } from './measure';
import { RUN_STATUS, button, press, timeInput } from './stopwatch';

const MIB = 1024 * 1024;
const LESSONS = 20;
const RUNS_EACH = 10;
/** Chromium gives a busy worker two seconds to end, and then hands memory back bit by bit. */
const QUIET_MS = 5000;

/** Some starters wait for ever, as their lessons intend, so a run that has not ended is stopped. */
async function runTenTimes(page: Page): Promise<void> {
  await awaitEditor(page);
  for (let run = 0; run < RUNS_EACH; run += 1) {
    await timeInput(page, press(page, 'Run'), ['[aria-label=Replay]', /of (?:[4-9]|\d\d)/]);
    const ended = page.locator(RUN_STATUS, { hasNotText: 'Running' });
    await ended.waitFor({ timeout: 150 }).catch(() => {});
    await button(page, 'Stop').dispatchEvent('click');
  }
}

/** Chromium names the process of each frame only at the start of a trace. */
async function enginePid(page: Page): Promise<number> {
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  const { traceEvents } = JSON.parse(`${await browser.stopTracing()}`);
  const frames: { url: string; processId: number }[] = traceEvents.flatMap(
    (event: { args?: { data?: { frames?: [] } } }) => event.args?.data?.frames ?? [],
  );
  return frames.find(({ url }) => url === 'about:srcdoc')!.processId;
}

/** V8 compiles a function further the more it runs, and keeps that code in the heap. */
async function compiledCodeBytes(session: CDPSession): Promise<number> {
  let json = '';
  session.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => (json += chunk));
  await session.send('HeapProfiler.takeHeapSnapshot');
  const { snapshot, nodes } = JSON.parse(json);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [code, size] = [types[0].indexOf('code'), fields.indexOf('self_size')];
  let sum = 0;
  for (let at = 0; at < nodes.length; at += fields.length) {
    if (nodes[at] === code) sum += nodes[at + size];
  }
  return sum;
}

async function measure(page: Page) {
  await page.waitForTimeout(QUIET_MS);
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  const engine = residentMib(await enginePid(page));
  // The editor's own workers are files. The engine's are made from text.
  const workers = page.workers().filter((worker) => worker.url().startsWith('blob:')).length;
  const data = usedSize - (await compiledCodeBytes(session));
  await session.detach();
  return { heap: usedSize / MIB, data: data / MIB, engine, workers };
}

export default (async function* () {
  const slugs = listLessons().map(({ slug }) => slug);
  const site = await openSite();
  const page = await site.open(`learn/${slugs[0]}`);
  await runTenTimes(page);
  const early = await measure(page);
  for (const slug of slugs.slice(1, LESSONS)) {
    await turnTo(page, slug);
    await runTenTimes(page);
  }
  const late = await measure(page);
  await site.close();

  for (const [key, name, unit, ratio] of [
    ['heap', 'the page’s heap', 'MiB', 1.2],
    ['data', 'that heap less compiled code', 'MiB', 1.2],
    ['engine', 'the engine’s process', 'MiB', 1.2],
    ['workers', 'the engine’s workers', 'alive', 1],
  ] as const) {
    const reference = { name: 'after 10', value: early[key] };
    yield { name: `${name}, after 200 runs`, value: late[key], unit, reference, target: { ratio } };
  }
} satisfies Benchmark);
