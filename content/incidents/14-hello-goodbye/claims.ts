import assert from 'node:assert/strict';
import type { Claims } from '@/lib/grade/proof/claims';

export default {
  failures: {
    starter: {
      check: "satisfies the customer's host",
      because: /more than two lines/,
    },
    'wrong-falsy': {
      check: 'satisfies other hosts',
      because: /never answered request 0/,
    },
    'wrong-one-method': {
      check: 'satisfies other hosts',
      because: /more than two lines/,
    },
  },
  predictions: {
    cause: {
      answer: 'extra',
      async verify(run) {
        const seen = await run('starter');
        assert.deepEqual(seen.output, [
          'Connected to cafe',
          'Failed: Invalid message',
        ]);
        assert.match(seen.lines('stdout')[1]!, /"id":null,"error"/);
      },
    },
  },
} satisfies Claims;
