import type * as ClientModule from '@/content/supplied/client.ts';
import { check, program, scriptedServer } from '@/lib/grade/kit';
import type { Kit, Peer, ServerStep } from '@/lib/grade/kit';

interface Modules {
  ours: {
    connect(client: ClientModule.Client, probeMs: number): Promise<string>;
  };
  client: typeof ClientModule;
}

/** Only a server that never answers the probe gets a short deadline, so load decides nothing. */
const connectTo = (
  { play }: Kit,
  onProbe: ServerStep[],
  protocolVersion = '2025-11-25',
) =>
  play({
    server: scriptedServer({
      on: {
        'server/discover': onProbe,
        initialize: [{ reply: { protocolVersion, capabilities: {} } }],
      },
    }),
    host: program(
      {
        imports: { ours: './connect.ts', client: './client.ts' },
        data: onProbe.length > 0 ? 30_000 : 50,
      },
      async (peer: Peer<Modules>, probeMs) => {
        const client = new peer.client.Client(
          peer.spawn('node', ['server.ts']),
        );
        peer.report(
          'revision',
          await peer.ours
            .connect(client, probeMs)
            .catch((error) => `failed: ${error.message}`),
        );
        peer.done();
      },
    ),
  });

export default [
  check('connects to the till', async (kit) => {
    const version = kit.random.pick(['2025-06-18', '2025-11-25']);
    const run = await connectTo(kit, [], version);
    run.expect(
      run.reports('revision'),
      [version],
      'The server ignored server/discover, and would have answered initialize.',
    );
  }),

  check('connects to the other servers', async (kit) => {
    const modern = await connectTo(kit, [
      { reply: { supportedVersions: ['2026-07-28'], capabilities: {} } },
    ]);
    modern.expect(
      modern.reports('revision'),
      ['2026-07-28'],
      'The server answered server/discover.',
    );
    const older = await connectTo(kit, [
      { error: { code: -32601, message: 'Method not found' } },
    ]);
    older.expect(
      older.reports('revision'),
      ['2025-11-25'],
      'The server answered server/discover with an error.',
    );
  }),

  check('does not mistake a future server for the till', async (kit) => {
    const data = { supported: ['2099-01-01'], requested: '2026-07-28' };
    const run = await connectTo(kit, [
      {
        error: { code: -32022, message: 'Unsupported protocol version', data },
      },
    ]);
    const methods = run.messages('stdin').map(({ method }) => method);
    if (!methods.includes('initialize')) return;
    run.fail({
      summary:
        'The server answered with -32022, and was still sent initialize.',
      seen: methods,
    });
  }),
];
