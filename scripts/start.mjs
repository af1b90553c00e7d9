import { install, tsx } from './setup.mjs';

install();
tsx('scripts/build.ts', '--if-stale');

// Serving from this process, and not from a child, leaves nothing behind when it is killed.
process.argv.splice(2, 0, 'serve');
await import('../dist/cli.js');
