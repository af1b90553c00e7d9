import assert from 'node:assert/strict';
import type { Claims } from '@/lib/grade/proof/claims';

export default {
  failures: {
    starter: {
      check: 'answers a standard host, and keeps the trail',
      because: /never answered request \d/,
    },
    'wrong-number': {
      check: 'answers other hosts too',
      because: /never answered request "[a-z]/,
    },
    'wrong-guess': {
      check: 'answers other hosts too',
      because: /never answered request "\d/,
    },
  },
  predictions: {
    cause: {
      answer: 'type',
      async verify(run) {
        const seen = await run('starter');
        assert.match(seen.output.at(-1)!, /failed: No reply/);
        assert.equal(seen.messages('stdin')[0]!.id, 1);
        assert.equal(seen.messages('stdout')[0]!.id, '1');
        assert.match(seen.text('stderr'), /audit: 1 tools\/call succeeded/);
      },
    },
  },
} satisfies Claims;
