import { buildIfStale, install } from './setup.mjs';

install();
buildIfStale();

// Serving from this process, and not from a child, leaves nothing behind when it is killed.
process.argv.splice(2, 0, 'serve');
await import('../dist/cli.js');
