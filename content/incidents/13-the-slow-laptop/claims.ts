import assert from 'node:assert/strict';
import type { Claims } from '@/lib/grade/proof/claims';

export default {
  failures: {
    starter: { check: 'is gone once the day is over', because: /kept running/ },
    'wrong-sigterm': {
      check: 'is gone once the day is over',
      because: /kept running/,
    },
    'wrong-exit': {
      check: 'answers the last order of the day',
      because: /never answered/,
    },
    'wrong-no-refresh': {
      check: 'keeps its stock fresh during the day',
      because: /not refreshed again/,
    },
  },
  predictions: {
    cause: {
      answer: 'timer',
      async verify(run) {
        const seen = await run('starter', {
          until: (run) => run.host?.exit && run.pipe('stdin')?.eofAt,
          lingerMs: 300,
        });
        assert.equal(seen.host!.exit!.code, 0);
        assert.equal(seen.trace.servers.length, 1);
        assert.notEqual(seen.server!.exit?.code, 0);
        assert.ok(seen.trace.stop);
      },
    },
  },
} satisfies Claims;
