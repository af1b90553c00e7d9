import type * as Sdk from '@modelcontextprotocol/server';
import type * as Stdio from '@modelcontextprotocol/server/stdio';
import type * as Zod from 'zod';
import type { ToolResult } from '@/content/supplied/mcp.ts';
import { program, type Peer } from '@/lib/grade/kit';

export interface Plan {
  items: string[];
  /** The server answers only the last call, logs these words and dies. */
  crash?: { status: number | 'SIGKILL'; lastWords: string };
  /** The host closes the connection after its calls. */
  close?: boolean;
}

type ServerModules = { sdk: typeof Sdk; stdio: typeof Stdio; zod: typeof Zod };

/** An official server that is loud on stderr, and answers the last call first. */
function serve(peer: Peer<ServerModules>, { items, crash, close }: Plan) {
  const { process, zod } = peer;
  let arrived = 0;
  peer.stdio.serveStdio(() => {
    const server = new peer.sdk.McpServer({ name: 'bakery', version: '1' });
    const inputSchema = zod.object({ item: zod.string() });
    server.registerTool('bake', { inputSchema }, async ({ item }, context) => {
      process.stderr.write('error: the oven is warm\n'.repeat(40));
      const params = { progressToken: item, progress: 1 };
      const isLast = ++arrived === items.length;
      if (isLast) {
        await context.mcpReq.notify({
          method: 'notifications/progress',
          params,
        });
        setTimeout(finish, 5);
      } else await new Promise<void>((resolve) => waiting.push(resolve));
      return { content: [{ type: 'text', text: item }] };
    });
    return server;
  });

  const waiting: (() => void)[] = [];
  function finish() {
    if (crash) {
      const { status, lastWords } = crash;
      process.stderr.write(`${lastWords}\n`, () =>
        status === 'SIGKILL'
          ? process.kill(process.pid, status)
          : process.exit(status),
      );
      return;
    }
    for (const answer of waiting) answer();
    // With the server gone, a host that has lost a reply ends instead of hanging.
    if (!close)
      setTimeout(() => process.stdout.write('', () => process.exit()), 5);
  }
}

interface Ours {
  launch(
    command: string,
    args: string[],
  ): {
    callTool(name: string, args: object): Promise<ToolResult>;
    close(): Promise<void>;
  };
}

async function makeCalls(peer: Peer<{ ours: Ours }>, { items, close }: Plan) {
  const outcomes = items.map(() => 'still waiting');
  const finish = () => {
    peer.report('outcomes', outcomes);
    peer.done();
  };
  peer.process.once('beforeExit', finish);

  const connection = peer.ours.launch('node', ['server.ts']);
  const call = async (item: string, index: number) => {
    outcomes[index] = await connection.callTool('bake', { item }).then(
      (result) => `resolved: ${result?.content?.[0]?.text}`,
      (error) => `rejected: ${error?.message}`,
    );
  };
  await Promise.all(items.map(call));
  if (close) await connection.close();
  finish();
}

const SDK = {
  sdk: '@modelcontextprotocol/server',
  stdio: '@modelcontextprotocol/server/stdio',
  zod: 'zod',
};

/** The learner's connection.ts, driving an official server. */
export const hostSide = (data: Plan) => ({
  host: program({ imports: { ours: './connection.ts' }, data }, makeCalls),
  server: program({ imports: SDK, data }, serve),
});
