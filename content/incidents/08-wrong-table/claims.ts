import assert from 'node:assert/strict';
import type { Claims } from '@/lib/grade/proof/claims';

export default {
  failures: {
    starter: {
      check: 'quotes the right prices after a slow lookup',
      because: /\nfailed\n[a-z]{6}\n[a-z]{6}$/,
    },
    'wrong-placeholder': {
      check: 'quotes the right prices with another server',
      because: /no result/,
    },
    'wrong-latest-only': {
      check: 'quotes the right prices after a slow lookup',
      because: /no result/,
    },
  },
  predictions: {
    cause: {
      answer: 'order',
      async verify(run) {
        const seen = await run('starter');
        assert.match(seen.output[0]!, /^Croissant failed/);
        assert.match(seen.output[1]!, /^Tea → croissant/);
        assert.match(seen.output[2]!, /^Espresso → tea/);
        assert.deepEqual(
          seen.messages('stdout').map(({ id }) => id),
          [1, 2, 3],
        );
      },
    },
  },
} satisfies Claims;
