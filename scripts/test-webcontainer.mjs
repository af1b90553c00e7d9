// Runs the WebContainer tests against StackBlitz's live service, so it needs a network.
import { buildIfStale, install, node, tsx } from './setup.mjs';

install();
tsx('scripts/install-chromium.ts');
buildIfStale();
process.env.WEBCONTAINER_LIVE = '1';
node('node_modules/@playwright/test/cli.js', 'test', 'webcontainer', ...process.argv.slice(2));
