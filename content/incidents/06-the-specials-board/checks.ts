import { check } from '@/lib/grade/kit';
import { expectLinesRead } from '../common-checks';

export default [
  check('delivers the French menu intact', (kit) =>
    expectLinesRead(kit, [`crème ${kit.random.word()} brûlée`], {
      kind: 'bytes',
    }),
  ),

  check('delivers other menus intact', (kit) =>
    expectLinesRead(
      kit,
      kit.random.words(2).map((word) => `抹茶 ${word} 🍵🍰`),
      { kind: 'fixed', size: 3 },
    ),
  ),
];
