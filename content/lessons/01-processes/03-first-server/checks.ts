import type * as Sdk from '@modelcontextprotocol/client';
import type * as SdkStdio from '@modelcontextprotocol/client/stdio';
import { PROTOCOL_VERSION, VERSION_KEY } from '@/content/supplied/mcp.ts';
import {
  HANG_UP,
  check,
  mcpRequest,
  program,
  scriptedHost,
  toLines,
  toolCall,
  toolResult,
} from '@/lib/grade/kit';
import type { Kit, Peer, Random } from '@/lib/grade/kit';

/** Tools that the learner has not seen: one takes its time, and one fails. */
function createTools(random: Random) {
  const describe = (word: string) => ({
    name: `get_${word}`,
    description: `Gives the ${word} of an item.`,
    inputSchema: { type: 'object', properties: { item: { type: 'string' } } },
  });
  const [slow, failing] = [describe(random.word(5)), describe(random.word(6))];
  const source = `import { errorResult, textResult } from './mcp.ts';
export const tools = [
  { ...${JSON.stringify(slow)}, call: async ({ item = 'nothing' }) => textResult('Found ' + item) },
  { ...${JSON.stringify(failing)}, call: () => errorResult('Sold out') },
];`;
  return { slow, failing, files: { 'tools.ts': source } };
}

const sendAll = (
  { play }: Kit,
  files: Record<string, string>,
  messages: unknown[],
) =>
  play({
    host: scriptedHost([{ write: toLines(messages) }, ...HANG_UP]),
    files,
  });

async function playOfficialClient(
  {
    sdk,
    stdio,
    report,
    done,
  }: Peer<{ sdk: typeof Sdk; stdio: typeof SdkStdio }>,
  { item }: { item: string },
) {
  const client = new sdk.Client(
    { name: 'check', version: '1.0.0' },
    { versionNegotiation: { mode: 'auto' } },
  );
  try {
    await client.connect(
      new stdio.StdioClientTransport({ command: 'node', args: ['server.ts'] }),
    );
    const { tools } = await client.listTools();
    const name = tools[0]?.name ?? 'the first tool';
    report('outcome', await client.callTool({ name, arguments: { item } }));
  } catch (error) {
    report('outcome', String(error));
  }
  done();
}

export default [
  check('lists its tools', async (kit) => {
    const { slow, failing, files } = createTools(kit.random);
    const run = await sendAll(kit, files, [mcpRequest(1, 'tools/list')]);
    run.expectReply(1, {
      result: { tools: [slow, failing], cacheScope: /^(public|private)$/ },
    });
    const { ttlMs } = run.reply(1)!.result as { ttlMs?: number };
    if (Number.isInteger(ttlMs) && ttlMs! >= 0) return;
    run.fail({
      summary: 'The list does not say how long it may be reused.',
      expected: 'A ttlMs of 0 or more',
      seen: ttlMs,
    });
  }),

  check('calls a tool, and passes on what it returns', async (kit) => {
    const { slow, failing, files } = createTools(kit.random);
    const item = kit.random.word();
    const run = await sendAll(kit, files, [
      toolCall(1, slow.name, { item }),
      toolCall(2, failing.name, { item }),
      mcpRequest(3, 'tools/call', { name: slow.name }),
    ]);
    run.expectReply(1, { result: toolResult(`Found ${item}`) });
    run.expectReply(2, {
      result: { ...toolResult('Sold out'), isError: true },
    });
    run.expectReply(3, { result: toolResult('Found nothing') });
  }),

  check('refuses a tool that it does not have', async (kit) => {
    const run = await sendAll(kit, {}, [toolCall(1, kit.random.word())]);
    run.expectReply(1, { error: { code: -32602 } });
  }),

  check('refuses a version that it does not speak', async (kit) => {
    const requested = `${kit.random.int(2040, 2099)}-01-01`;
    const run = await sendAll(kit, {}, [
      mcpRequest(1, 'server/discover'),
      mcpRequest(2, 'server/discover', { _meta: { [VERSION_KEY]: requested } }),
    ]);
    run.expectReply(1, { result: { supportedVersions: [PROTOCOL_VERSION] } });
    run.expectReply(2, {
      error: {
        code: -32022,
        data: { supported: [PROTOCOL_VERSION], requested },
      },
    });
  }),

  check('works with the official client', async ({ play, random }) => {
    const { files } = createTools(random);
    const item = random.word();
    const imports = {
      sdk: '@modelcontextprotocol/client',
      stdio: '@modelcontextprotocol/client/stdio',
    };
    const run = await play({
      host: program({ imports, data: { item } }, playOfficialClient),
      files,
    });
    run.expect(
      run.reports('outcome')[0],
      { content: toolResult(`Found ${item}`).content },
      {
        summary: 'The official client could not list and call a tool.',
        sent: 'server/discover, tools/list, then tools/call',
      },
    );
  }),
];
