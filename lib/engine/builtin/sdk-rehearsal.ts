import { PassThrough } from 'node:stream';
import { Client } from '@modelcontextprotocol/client';
import { McpServer } from '@modelcontextprotocol/server';
import { StdioServerTransport, serveStdio } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';

/**
 * A throwaway conversation inside a spare worker. The SDK compiles its code and schemas on first
 * use, which would otherwise be most of the time from Run to the first reply.
 */
export async function rehearse(): Promise<void> {
  const identity = { name: 'rehearsal', version: '1' };
  for (const mode of ['legacy', 'auto'] as const) {
    const [up, down] = [new PassThrough(), new PassThrough()];
    const createServer = () => {
      const server = new McpServer(identity);
      const inputSchema = z.object({ text: z.string(), count: z.number().optional() });
      server.registerTool('echo', { inputSchema }, ({ text }) => ({
        content: [{ type: 'text', text }],
      }));
      return server;
    };
    const serving = serveStdio(createServer, { transport: new StdioServerTransport(up, down) });
    const client = new Client(identity, { versionNegotiation: { mode } });
    await client.connect(new StdioServerTransport(down, up));
    await client.listTools();
    await client.callTool({ name: 'echo', arguments: { text: 'hello' } });
    await Promise.all([client.close(), serving.close()]);
  }
}
