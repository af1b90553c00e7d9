import { check } from '@/lib/grade/kit';
import { askPrices } from '../common-checks';

export default [
  check('answers a standard host, and keeps the trail', async (kit) => {
    const id = kit.random.int(1, 999);
    const run = await askPrices(kit, [id]);
    run.expect(
      run.text('stderr'),
      new RegExp(`audit: ${id} `),
      'The call is missing from the audit trail.',
    );
  }),

  check('answers other hosts too', async (kit) => {
    await askPrices(kit, [kit.random.word(), `${kit.random.int(1, 999)}`]);
  }),
];
