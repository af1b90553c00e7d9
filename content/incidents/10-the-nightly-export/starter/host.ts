import { spawn } from 'node:child_process';
import { Client } from './client.ts';
import { textResult } from './mcp.ts';
import { print } from './print.ts';

const server = spawn('node', ['server.ts']);
server.stderr.resume();
const client = new Client(server);

const sales = client.callTool('export_sales');
client.close();

await print(
  'Export',
  sales.then(({ content }) =>
    textResult(`${content[0]?.text.length} characters`),
  ),
);
