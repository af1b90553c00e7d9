// Plain JavaScript, so that Node runs the very same text as the page. The page starts from host.ts.

/** Six digits that differ from run to run, so that the last reply cannot pass for this one. */
const FRESH_NUMBER = '100000 + (Date.now() % 800000)';

export const PLAIN_PAIR = {
  host: `
    import { spawn } from 'node:child_process';
    import { createInterface } from 'node:readline';
    const server = spawn('node', ['server.mjs']);
    server.stdin.write(JSON.stringify({ jsonrpc: '2.0', id: ${FRESH_NUMBER}, method: 'ping' }) + '\\n');
    for await (const line of createInterface({ input: server.stdout })) {
      console.log('answered', JSON.parse(line).id);
      server.stdin.end();
    }`,
  server: `
    import { createInterface } from 'node:readline';
    for await (const line of createInterface({ input: process.stdin })) {
      console.log(JSON.stringify({ jsonrpc: '2.0', id: JSON.parse(line).id, result: {} }));
    }`,
};

export const SDK_PAIR = {
  host: `
    import { Client } from '@modelcontextprotocol/client';
    import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
    const client = new Client({ name: 'bench', version: '1' });
    await client.connect(new StdioClientTransport({ command: 'node', args: ['server.mjs'] }));
    const { content } = await client.callTool({ name: 'add', arguments: { numbers: [1, ${FRESH_NUMBER}] } });
    console.log('answered', content[0].text);
    await client.close();`,
  server: `
    import { McpServer } from '@modelcontextprotocol/server';
    import { serveStdio } from '@modelcontextprotocol/server/stdio';
    import { z } from 'zod';
    serveStdio(() => {
      const server = new McpServer({ name: 'bench', version: '1' });
      const inputSchema = z.object({ numbers: z.array(z.number()) });
      server.registerTool('add', { inputSchema }, ({ numbers }) => ({
        content: [{ type: 'text', text: String(numbers.reduce((a, b) => a + b)) }],
      }));
      return server;
    });`,
};

export type Pair = typeof PLAIN_PAIR;
export const forPage = ({ host, server }: Pair) => ({ 'host.ts': host, 'server.mjs': server });
export const forNode = ({ host, server }: Pair) => ({ 'host.mjs': host, 'server.mjs': server });
