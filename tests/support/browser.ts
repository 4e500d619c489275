import { afterAll, beforeAll, describe, it } from 'vitest';
import { CHROMIUM, launchChromium } from '../../bench/console/chromium.js';

const NO_BROWSER = 'needs Chromium, on PATH or named by LEXPIN_CHROMIUM';

/** A suite in a real browser. `await newPage(options)` is a page with cookies of its own. CI may not skip it. */
export function describeInBrowser(name, body) {
  describe(name, () => {
    if (!CHROMIUM) {
      it(NO_BROWSER, ({ skip }) => {
        if (process.env.CI === 'true') throw new Error(`This suite ${NO_BROWSER}.`);
        process.stderr.write(`Skipped: ${name} ${NO_BROWSER}.\n`);
        skip();
      });
      return;
    }
    let browser;
    beforeAll(async () => void (browser = await launchChromium()));
    afterAll(() => browser?.close());
    body((options = {}) => browser.newPage(options));
  });
}
