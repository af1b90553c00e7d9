import type { ChildProcess } from 'node:child_process';
import { PROTOCOL_VERSION, requestMeta } from '@/content/supplied/mcp.ts';
import { check, program, scriptedServer } from '@/lib/grade/kit';
import type { Kit, Peer, PlayedRun, ServerStep } from '@/lib/grade/kit';

type Connecting = Peer<{
  ours: { connect(connection: unknown, probeMs: number): Promise<string> };
  rpc: { Connection: new (server: ChildProcess) => unknown };
}>;

async function connectOnce(peer: Connecting, probeMs: number) {
  const server = peer.spawn('node', ['server.ts']);
  const finish = (outcome: string) => {
    peer.report('outcome', outcome);
    peer.done();
  };
  const connecting = peer.ours.connect(
    new peer.rpc.Connection(server),
    probeMs,
  );
  // This timer is set after the probe's own, in one process, so it cannot come first.
  const overdue = setTimeout(finish, probeMs + 250, 'still waiting');
  const write = server.stdin.write.bind(server.stdin);
  server.stdin.write = (line: string) => {
    if (String(line).includes('"initialize"')) clearTimeout(overdue);
    return write(line);
  };
  await connecting.then(
    (version) => finish(`resolved: ${version}`),
    (error) => finish(`rejected: ${error?.message}`),
  );
}

interface Behaviour {
  /** The answer to the probe. With none, the server stays silent. */
  probed?: ServerStep;
  /** The version in the answer to `initialize`. */
  offers?: string;
}

function connectTo(
  { play }: Kit,
  { probed, offers = '2025-11-25' }: Behaviour,
) {
  const serverInfo = { name: 'cafe', version: '1.0.0' };
  const imports = { ours: './connect.ts', rpc: './connection.ts' };
  return play({
    host: program({ imports, data: probed ? 60_000 : 50 }, connectOnce),
    server: scriptedServer({
      on: {
        'server/discover': probed ? [probed] : [],
        initialize: [
          { reply: { protocolVersion: offers, capabilities: {}, serverInfo } },
        ],
        '*': [{ error: { code: -32601, message: 'Method not found' } }],
      },
    }),
  });
}

const discovered = (supportedVersions: string[]): ServerStep => ({
  reply: { resultType: 'complete', supportedVersions, capabilities: {} },
});
const refused = (code: number, data?: unknown): ServerStep => ({
  error: { code, message: 'Refused', data },
});
const futureVersion = ({ random }: Kit) => `${random.int(2030, 2099)}-01-15`;

const PROBE = 'server/discover';
const HANDSHAKE = [PROBE, 'initialize', 'notifications/initialized'];

/** Compares the methods that the host sent, and then how `connect` ended. */
function expectStory(
  run: PlayedRun,
  summary: string,
  methods: string[],
  outcome: string | RegExp,
  expected = outcome,
) {
  const sent = run.messages('stdin').map(({ method }) => method);
  const seen = [...sent, run.reports('outcome')[0]];
  run.expect(seen, [...methods, outcome], {
    summary,
    expected: [...methods, expected],
  });
}

export default [
  check('stays modern with a modern server', async (kit) => {
    const probed = discovered([futureVersion(kit), PROTOCOL_VERSION]);
    const run = await connectTo(kit, { probed });
    const summary = `The server lists ${PROTOCOL_VERSION} among its versions.`;
    expectStory(run, summary, [PROBE], `resolved: ${PROTOCOL_VERSION}`);
    run.expect(
      run.messages('stdin')[0]?.params,
      { _meta: requestMeta },
      'The probe lacks its _meta.',
    );
  }),

  check('shakes hands after an error that is not modern', async (kit) => {
    const code = kit.random.pick([-32600, -32602, -32603, -32000]);
    const offers = '2025-06-18';
    const run = await connectTo(kit, { probed: refused(code), offers });
    const summary = `The server refuses the probe with ${code}, and speaks ${offers}.`;
    expectStory(run, summary, HANDSHAKE, `resolved: ${offers}`);
    run.expect(
      run.messages('stdin')[1]?.params,
      {
        protocolVersion: '2025-11-25',
        capabilities: {},
        clientInfo: { name: /./, version: /./ },
      },
      {
        summary: 'The params of initialize are wrong.',
        expected:
          'protocolVersion 2025-11-25, capabilities, and a clientInfo with a name and a version',
        jump: { line: 2, stream: 'stdin' },
      },
    );
  }),

  check('shakes hands after silence', async (kit) => {
    const run = await connectTo(kit, {});
    const summary = 'The server ignores the probe, and probeMs is 50.';
    expectStory(run, summary, HANDSHAKE, 'resolved: 2025-11-25');
  }),

  check('never falls back with a modern server', async (kit) => {
    const version = futureVersion(kit);
    const supported = [version];
    for (const probed of [
      refused(-32022, { supported, requested: PROTOCOL_VERSION }),
      discovered(supported),
    ]) {
      expectStory(
        await connectTo(kit, { probed }),
        `The server is modern, but speaks only ${version}.`,
        [PROBE],
        new RegExp(`^rejected: .*${version}`, 's'),
        `rejected, with ${version} in the message`,
      );
    }
  }),

  check('turns down a version that it does not speak', async (kit) => {
    const offers = kit.random.pick(['2024-11-05', '2025-03-26']);
    const run = await connectTo(kit, { probed: refused(-32601), offers });
    const summary = `The server answers initialize with ${offers}.`;
    expectStory(run, summary, [PROBE, 'initialize'], /^rejected/, 'rejected');
  }),
];
