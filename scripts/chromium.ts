import type { LaunchOptions } from '@playwright/test';
import { findProgram } from './find-program';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The browser named by CHROMIUM_PATH, or else one on the PATH. */
export const findChromium = () => process.env.CHROMIUM_PATH || findProgram(NAMES);

/** For tests and benchmarks. With no path, Playwright uses the browser that it installed. */
export const launchOptions = {
  executablePath: findChromium(),
  args: [
    '--disable-gpu',
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
  ],
} satisfies LaunchOptions;
