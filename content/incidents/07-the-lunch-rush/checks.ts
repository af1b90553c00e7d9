import type { Server } from '@/content/supplied/client.ts';
import { HOST, check, program } from '@/lib/grade/kit';
import type { Kit, Peer } from '@/lib/grade/kit';

/**
 * The server starts a long log write, and says at each prompt whether it has finished. Every round
 * trip gives the host a turn to read, so the count of rounds does not depend on the machine's speed.
 */
const rush = ({ play }: Kit, word: string, size: number) =>
  play({
    server: program(
      { data: { word, size } },
      ({ process, onLine }, { word, size }) => {
        let state = 'stuck';
        process.stderr.write(
          `${'.'.repeat(size)}\n${word}\n`,
          () => (state = 'working'),
        );
        onLine(process.stdin, () => process.stdout.write(`${state}\n`));
      },
    ),
    host: program(
      { imports: { ours: './launch.ts' } },
      (peer: Peer<{ ours: { launch(script: string): Server } }>) => {
        const server = peer.ours.launch('server.ts');
        let rounds = 0;
        peer.onLine(server.stdout, (_json, state) => {
          if (state === 'stuck' && ++rounds < 60)
            return void server.stdin.write('\n');
          peer.report('state', state);
          if (state === 'stuck') peer.done();
          else server.stdin.end();
        });
        server.stdin.write('\n');
      },
    ),
  });

export default [
  check('keeps a hard-working server going', async (kit) => {
    const run = await rush(kit, kit.random.word(), 600_000);
    run.expect(run.reports('state'), ['working'], {
      summary: 'The server got stuck in a write to its log.',
      sent: '600 kB on stderr, in one write',
      expected: 'The write finishes',
      seen: 'It was still stuck after 60 round trips',
      jump: { event: 'write', stream: 'stdin' },
    });
  }),

  check('gives the operators what they need', async (kit) => {
    const word = kit.random.word();
    const run = await rush(kit, word, 3);
    run.expect(run.text('stderr', HOST), new RegExp(word), {
      summary: "The server's log did not reach the host's stderr.",
      sent: word,
      expected: word,
    });
  }),
];
