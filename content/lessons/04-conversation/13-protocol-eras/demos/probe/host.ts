import { spawn } from 'node:child_process';
import { Connection } from './connection.ts';
import { requestMeta } from './mcp.ts';

const server = spawn('node', ['old-server.ts']);

await new Connection(server)
  .request('server/discover', { _meta: requestMeta })
  .catch((error) => console.log(`${error.code}: ${error.message}`));
server.stdin.end();
