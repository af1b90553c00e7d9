import assert from 'node:assert/strict';
import type { Claims } from '@/lib/grade/proof/claims';

export default {
  failures: {
    starter: {
      check: 'delivers the French menu intact',
      because: /cr\ufffd\ufffdme/,
    },
    'wrong-strip': {
      check: 'delivers the French menu intact',
      because: /crme/,
    },
    'wrong-new-decoder': {
      check: 'delivers the French menu intact',
      because: /cr\ufffdme/,
    },
  },
  predictions: {
    cause: {
      answer: 'decode',
      async verify(run) {
        const seen = await run('starter', {
          reads: { kind: 'fixed', size: 7, only: 'stdout' },
        });
        assert.match(seen.output[0]!, /\ufffd\ufffd/);
        assert.match(seen.output[0]!, /é/);
        assert.doesNotMatch(seen.text('stdout'), /\ufffd/);
      },
    },
  },
} satisfies Claims;
