import { buildIfStale, install, tsx } from './setup.mjs';

const args = process.argv.slice(2);

install();
if (!args.includes('--no-build')) buildIfStale();
tsx('scripts/bench/main.ts', ...args);
