import assert from 'node:assert/strict';
import type { Claims } from '@/lib/grade/proof/claims';

export default {
  failures: {
    starter: {
      check: 'gives the vendor nothing to write in about',
      because: /CAFE_PAYMENT_KEY/,
    },
    'wrong-pattern': {
      check: 'gives the vendor nothing to write in about',
      because: /\n[A-Z]+_URL$/,
    },
    'wrong-entry-only': {
      check: 'gives a server what it needs',
      because: /missing a variable/,
    },
  },
  predictions: {
    cause: {
      answer: 'env',
      async verify(run) {
        const seen = await run('starter');
        assert.match(seen.text('stdout'), /CAFE_PAYMENT_KEY=made-up/);
        assert.doesNotMatch(seen.text('stdin'), /made-up/);
      },
    },
  },
} satisfies Claims;
