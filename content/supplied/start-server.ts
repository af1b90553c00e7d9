import { spawn } from 'node:child_process';
import { readLines } from './framer.ts';

/**
 * Starts an HTTP server, and waits for it to print its URL. This is no part of
 * MCP: it stands in for whoever runs the server, long before a client comes.
 */
export async function startServer(
  args = ['server.ts'],
  env: Record<string, string> = {},
) {
  const server = spawn('node', args, {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: { ...process.env, ...env },
  });
  const url = await new Promise<string>((resolve, reject) => {
    readLines(server.stdout, (line) => {
      if (line.startsWith('http://')) resolve(line);
    });
    server.on('error', reject);
    server.on('close', () => reject(new Error(`${args[0]} never listened`)));
  });
  const stop = () => void server.kill();
  process.on('exit', stop);
  return { url, stop };
}
