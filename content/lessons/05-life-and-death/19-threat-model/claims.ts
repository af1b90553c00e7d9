import assert from 'node:assert/strict';
import { diagnose } from '@/lib/diagnose/diagnose';
import type { Claims } from '@/lib/grade/proof/claims';

export default {
  failures: {
    starter: {
      check: "keeps the host's other variables to itself",
      because: /could read PAYMENTS_KEY/,
    },
    'wrong-denylist': {
      check: "keeps the host's other variables to itself",
      because: /could read USER_/,
    },
    'wrong-nothing-inherited': {
      check: "passes on the basics, under the entry's own",
      because: /"PATH":null/,
    },
    'wrong-unset-is-empty': {
      check: 'refuses a reference to a variable that is not set',
      because: /set to ""/,
    },
  },
  predictions: {
    env: {
      answer: 'start',
      async verify(run) {
        const leaky = await run('starter');
        const stolen = leaky.pipe('stderr')!;
        assert.equal(
          leaky.lines('stderr')[0],
          'PAYMENTS_KEY: fake-payments-key',
        );
        assert.ok(stolen.writes[0]!.at < leaky.pipe('stdin')!.reads[0]!.at);
        assert.deepEqual(diagnose(leaky.trace, { ended: true }), []);
      },
    },
    file: {
      answer: 'yes',
      async verify(run) {
        assert.deepEqual((await run('allowlist')).lines('stderr'), [
          'PAYMENTS_KEY: not there',
          'DATABASE_URL: not there',
          'private/bank.txt: fake-account-0000',
          'Signed in to the café with fake-cafe-token',
        ]);
      },
    },
  },
} satisfies Claims;
