import assert from 'node:assert/strict';
import type { Claims } from '@/lib/grade/proof/claims';

export default {
  failures: {
    starter: { check: 'works under an app', because: /ENOENT/ },
    'wrong-parent': { check: 'works under an app', because: /ENOENT/ },
    'wrong-default': { check: 'works under an app', because: /unknown/ },
  },
  predictions: {
    cause: {
      answer: 'cwd',
      async verify(run) {
        const seen = await run('starter');
        assert.deepEqual(seen.output, [
          'Price failed: The server exited with code 1',
        ]);
        assert.match(seen.text('stderr'), /ENOENT.*menu\.json/);
      },
    },
  },
} satisfies Claims;
