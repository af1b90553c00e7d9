import assert from 'node:assert/strict';
import type { Claims } from '@/lib/grade/proof/claims';

export default {
  failures: {
    starter: { check: 'connects to the till', because: /failed: No reply/ },
    'wrong-assume-modern': {
      check: 'connects to the till',
      because: /\n2026-07-28/,
    },
    'wrong-any-error': {
      check: 'does not mistake a future server for the till',
      because: /still sent initialize/,
    },
  },
  predictions: {
    cause: {
      answer: 'silence',
      async verify(run) {
        const seen = await run('starter');
        assert.match(seen.output.at(-1)!, /failed: No reply/);
        assert.equal(seen.lines('stderr')[0], 'till: got server/discover');
        assert.equal(seen.text('stdout'), '');
        assert.doesNotMatch(seen.text('stdin'), /initialize/);
      },
    },
  },
} satisfies Claims;
