import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { textResult } from './mcp.ts';

serveStdio(() => {
  const server = new McpServer({ name: 'cafe', version: '1.0.0' });
  server.registerTool('get_price', {}, () => textResult('tea: 2.50 euros'));
  return server;
});
