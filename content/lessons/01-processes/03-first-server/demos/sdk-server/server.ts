// The café server as the official SDK builds it. You will write yours by hand.
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';
import { tools } from './tools.ts';

serveStdio(() => {
  const server = new McpServer({ name: 'cafe', version: '1.0.0' });
  const inputSchema = z.object({ item: z.string() });
  for (const { name, description, call } of tools) {
    server.registerTool(name, { description, inputSchema }, call);
  }
  return server;
});
