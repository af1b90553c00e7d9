import type * as Sdk from '@modelcontextprotocol/client';
import type * as Stdio from '@modelcontextprotocol/client/stdio';
import { program, type Peer } from '@/lib/grade/kit';

export interface Plan {
  /** The client opens with `initialize`, as it does by default. */
  isLegacy: boolean;
  items: string[];
}

type Modules = { sdk: typeof Sdk; stdio: typeof Stdio };

async function order(peer: Peer<Modules>, { isLegacy, items }: Plan) {
  const client = new peer.sdk.Client(
    { name: 'checks', version: '1' },
    isLegacy ? {} : { versionNegotiation: { mode: { pin: '2026-07-28' } } },
  );
  const textOf = async (item: string) => {
    const call = { name: 'place_order', arguments: { item } };
    // Asking for progress gives even a legacy request a `_meta`.
    const [first] = (await client.callTool(call, { onprogress() {} })).content;
    return first?.type === 'text' && first.text;
  };
  try {
    const launch = { command: 'node', args: ['server.ts'] };
    await client.connect(new peer.stdio.StdioClientTransport(launch));
    peer.report('outcomes', await Promise.all(items.map(textOf)));
  } catch (error) {
    peer.report('outcomes', `The client failed: ${(error as Error).message}`);
  }
  peer.done();
}

const SDK = {
  sdk: '@modelcontextprotocol/client',
  stdio: '@modelcontextprotocol/client/stdio',
};

/** The official client, driving the learner's server.ts. */
export const serverSide = (data: Plan) => ({
  host: program({ imports: SDK, data }, order),
});
