import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { BASE_PATH } from '@/lib/site/base-path';
import { UsageError } from '../exit';
import { installedPath } from '../installed-path';
import { localOrigin, networkOrigins } from './addresses';
import { createSiteHandler } from './site';

export interface ServeOptions {
  port: number;
  host: string;
}

function explainListenError(error: NodeJS.ErrnoException, { port, host }: ServeOptions): string {
  switch (error.code) {
    case 'EADDRINUSE':
      return `Port ${port} is in use. Choose another with --port, or any free one with --port 0.`;
    case 'EACCES':
      return `This user may not listen on port ${port}. Choose one above 1023 with --port.`;
    default:
      return `Cannot listen on ${host} (${error.code}). --host takes an address of this machine.`;
  }
}

export async function serve(options: ServeOptions): Promise<void> {
  if (!existsSync(installedPath('out/404.html'))) {
    throw new UsageError('The site has not been built. Run "npm run build" first.');
  }
  const server = createServer(createSiteHandler(installedPath('out'), BASE_PATH));
  // Node reads an empty host as every interface, which nobody should get by accident.
  server.listen(options.port, options.host || '127.0.0.1');
  await once(server, 'listening').catch((error) => {
    throw new UsageError(explainListenError(error, options));
  });

  const bound = server.address() as AddressInfo;
  console.log(`Stdio Lab is at ${localOrigin(bound)}${BASE_PATH}/`);
  for (const origin of networkOrigins(bound)) {
    console.log(`Others on your network can join at ${origin}${BASE_PATH}/`);
  }
  console.log('Press Ctrl+C to stop.');
}
