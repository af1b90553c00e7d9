import { openSite } from './browser';
import { median, type Benchmark } from './measure';
import { timeInput } from './stopwatch';

const QUERIES = [
  'e',
  'backpresure',
  'EPIPE',
  'Unexpected token in JSON at position 0',
  'the '.repeat(200),
];

export default (async function* () {
  const site = await openSite();
  const page = await site.open('');
  const hasAnswer = ['dialog [role=status]', /result|Nothing matches/] as [string, RegExp];
  const openAndType = async () => {
    await page.keyboard.press('Control+K');
    await page.keyboard.insertText('stdin');
  };
  yield {
    name: 'first results, loading the index',
    value: await timeInput(page, openAndType, hasAnswer),
    unit: 'ms',
  };

  const times: number[] = [];
  for (const query of QUERIES) {
    times.push(await timeInput(page, () => page.locator('dialog input').fill(query), hasAnswer));
  }
  yield { name: 'median query', value: median(times), unit: 'ms', target: { value: 50 } };
  yield { name: 'slowest query', value: Math.max(...times), unit: 'ms', target: { value: 100 } };
  await site.close();
} satisfies Benchmark);
