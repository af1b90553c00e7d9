import { openSite, settle, timeClick } from './browser';
import { median, type Benchmark } from './measure';

const ROUNDS = 5;

/** The other events pause between the steps of an order, or wait for a deadline. */
const EVENTS_WITH_NO_WAIT = ['Normal calls', 'Three clients', 'Client goes away', 'Foreign Origin'];

export default (async function* () {
  const site = await openSite();
  const page = await site.open('compare');
  for (const event of EVENTS_WITH_NO_WAIT) {
    const times: number[] = [];
    for (let round = 0; round < ROUNDS; round += 1) {
      times.push((await timeClick(page, event, '[role=status]', /^Finished/)).drawn);
      await settle(page);
    }
    const name = `${event}, all three drawn`;
    yield { name, value: median(times), unit: 'ms', target: { value: 300 } };
  }
  await site.close();
} satisfies Benchmark);
