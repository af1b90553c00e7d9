import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';

// Somebody else's server, built on the official SDK. Your host has to cope.
serveStdio(() => {
  const server = new McpServer({ name: 'bakery', version: '1.0.0' });
  const inputSchema = z.object({ item: z.string() });
  server.registerTool('bake', { inputSchema }, ({ item }) => {
    console.error(`Baking ${item}`);
    if (item === 'soufflé') {
      console.error('The oven is on fire');
      process.exit(3);
    }
    return { content: [{ type: 'text', text: `One ${item}, still warm` }] };
  });
  return server;
});
