import assert from 'node:assert/strict';
import type { Claims } from '@/lib/grade/proof/claims';

const DRIVES =
  'your host drives an official server, under every read condition';

export default {
  failures: {
    starter: { check: DRIVES, because: /did not each get their own reply/ },
    'wrong-decodes-chunks': {
      check: DRIVES,
      because: /inside a character.*\uFFFD/s,
    },
    'wrong-no-last-words': {
      check: "your host reports a crash, with the server's last words",
      because: /The server died/,
    },
    'wrong-logs-on-stdout': {
      check: 'your server keeps stdout for replies, and exits at EOF',
      because: /not a JSON-RPC message.*\[loyalty\]/s,
    },
    'wrong-exits-at-eof': {
      check: 'your server keeps stdout for replies, and exits at EOF',
      because: /before its last reply was out/,
    },
    'wrong-one-era': {
      check:
        'the official client accepts your server under every read condition, and in both eras',
      because: /The client failed: .*_meta/,
    },
  },
  predictions: {
    client: {
      answer: 'refused',
      async verify(run) {
        const played = await run('starter');
        assert.equal(played.output[1], 'One éclair, still warm');
        assert.match(played.output[4]!, /^Failed: .*_meta/);
        assert.equal(played.messages('stdin', '1.2')[0]?.method, 'initialize');
      },
    },
    pieces: {
      answer: 'crash',
      async verify(run) {
        const reads = { kind: 'fixed', size: 64 } as const;
        const { host } = await run('starter', { reads });
        assert.equal(host?.uncaught?.name, 'SyntaxError');
      },
    },
  },
  facts: {
    'the solution gets through both halves': {
      async verify(run) {
        const { output } = await run('solution');
        assert.match(output.join(), /baguette, still warm.*one café crème/);
      },
    },
  },
} satisfies Claims;
