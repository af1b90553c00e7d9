import { findChromium } from './chromium';
import { node } from './setup.mjs';

// Playwright downloads nothing if it has the browser already.
if (!findChromium()) node('node_modules/@playwright/test/cli.js', 'install', 'chromium');
