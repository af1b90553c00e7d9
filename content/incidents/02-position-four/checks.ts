import { check } from '@/lib/grade/kit';
import { answersCalls, askPrices } from '../common-checks';

export default [
  answersCalls,

  check('keeps what support staff rely on', async (kit) => {
    const id = kit.random.int(1, 999);
    const run = await askPrices(kit, [id]);
    const entries = new RegExp(`Open for orders.*Handling request ${id}`, 's');
    run.expect(run.text('stderr'), entries, {
      summary: 'Some log entries never reached stderr.',
      expected: ['Open for orders', `Handling request ${id}`],
    });
  }),
];
