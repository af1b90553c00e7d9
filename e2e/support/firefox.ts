// Playwright needs a patched Firefox. Puppeteer drives the stock one, over WebDriver BiDi.
import puppeteer from 'puppeteer-core';
import { findProgram } from '@/scripts/find-program';

/** The browser named by FIREFOX_PATH, or else one on the PATH. */
export const firefoxPath = process.env.FIREFOX_PATH || findProgram(['firefox-esr', 'firefox']);

/** On top of Puppeteer's own, so that a test talks to the site alone. */
const QUIET_PREFERENCES = {
  'app.normandy.enabled': false,
  'app.update.auto': false,
  'browser.region.network.url': '',
  'browser.region.update.enabled': false,
  'browser.safebrowsing.update.enabled': false,
  'browser.topsites.contile.enabled': false,
  'datareporting.healthreport.documentServerURI': '',
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'network.captive-portal-service.enabled': false,
  'network.dns.disablePrefetch': true,
  'network.trr.mode': 5,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'toolkit.telemetry.enabled': false,
  'toolkit.telemetry.server': '',
  'toolkit.telemetry.unified': false,
};

/** Each launch gets a fresh profile. */
export const launchFirefox = () =>
  puppeteer.launch({
    browser: 'firefox',
    executablePath: firefoxPath,
    defaultViewport: { width: 1280, height: 720 },
    extraPrefsFirefox: QUIET_PREFERENCES,
    // Without it, a release build ignores `services.settings.server`.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
  });
