// Run this on your own machine. It prints what a real host needs to launch
// server.ts, wherever that host is started from.
import { fileURLToPath } from 'node:url';

const args = [fileURLToPath(new URL('server.ts', import.meta.url))];
if (!process.features.typescript) {
  // The download includes this file, which loads TypeScript on an older Node.
  args.unshift(`--import=${new URL('older-node.mjs', import.meta.url)}`);
}
const cafe = { command: process.execPath, args };
console.log(JSON.stringify({ mcpServers: { cafe } }, null, 2));
