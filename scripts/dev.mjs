import { install, node, tsx } from './setup.mjs';

install();
tsx('scripts/build.ts', '--assets-only');
node('node_modules/next/dist/bin/next', 'dev', '--hostname', '127.0.0.1', ...process.argv.slice(2));
