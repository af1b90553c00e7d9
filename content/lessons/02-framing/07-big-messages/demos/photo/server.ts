import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

const photo = Buffer.alloc(8 * 1024 * 1024);

serveStdio(() => {
  const server = new McpServer({ name: 'cafe', version: '1.0.0' });
  server.registerTool('get_photo', {}, () => ({
    content: [
      { type: 'image', mimeType: 'image/png', data: photo.toString('base64') },
    ],
  }));
  server.registerTool('get_price', {}, () => ({
    content: [{ type: 'text', text: 'tea: 2.50 euros' }],
  }));
  return server;
});
