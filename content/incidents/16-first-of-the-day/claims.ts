import assert from 'node:assert/strict';
import type { Claims } from '@/lib/grade/proof/claims';

export default {
  failures: {
    starter: {
      check: 'answers a standard host',
      because: /Line 1 .* not a JSON-RPC message/,
    },
    'wrong-own-line': {
      check: 'answers a standard host',
      because: /Line 1 .* not a JSON-RPC message/,
    },
    'wrong-for-everyone': {
      check: 'leaves the spreadsheet job as it was',
      because: /bytes have changed/,
    },
  },
  predictions: {
    cause: {
      answer: 'mark',
      async verify(run) {
        const seen = await run('starter');
        assert.match(seen.output[0]!, /^First try failed: No reply/);
        assert.match(seen.lines('stdout')[0]!, /^\ufeff{/);
        assert.ok(seen.reply(2));
      },
    },
  },
} satisfies Claims;
