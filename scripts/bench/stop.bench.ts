import { loadProject, openSite, settle } from './browser';
import { ENDLESS_FLOOD, ENDLESS_LOOP } from './floods';
import { medians, type Benchmark } from './measure';
import { forPage } from './pairs';
import { RUN_STATUS, press, timeInput } from './stopwatch';

export default (async function* () {
  const site = await openSite();
  const page = await site.open('playground');
  for (const [name, pair, underWay] of [
    ['an endless loop', ENDLESS_LOOP, /looping/],
    ['a flood', ENDLESS_FLOOD, /event [\d,]{6,} of/],
  ] as const) {
    await loadProject(page, forPage(pair));
    const [value] = await medians(5, async () => {
      await timeInput(page, press(page, 'Run'), ['[role=option], [aria-label=Replay]', underWay]);
      const time = await timeInput(page, press(page, 'Stop'), [RUN_STATUS, /^Stopped by you/]);
      await settle(page);
      return time;
    });
    yield { name: `${name}, click to frame drawn`, value, unit: 'ms', target: { value: 50 } };
  }
  await site.close();
} satisfies Benchmark);
