import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';

serveStdio(() => {
  const server = new McpServer({ name: 'cafe', version: '1.0.0' });
  server.registerTool(
    'get_price',
    {
      description: 'Gives the price of a tea.',
      inputSchema: z.object({ item: z.literal('tea') }),
    },
    ({ item }) => ({
      content: [{ type: 'text', text: `${item}: 2.50 euros` }],
    }),
  );
  return server;
});
